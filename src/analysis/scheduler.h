/* Runs every search of the process, within one budget of threads and memory.
 *
 * There are two lanes, one for verdicts and one for the rest. Each runs one search at a time, with
 * half of the memory. A search of the same or a higher priority interrupts the one in its lane,
 * which runs again afterwards. Nothing here waits for a thread that still works.
 *
 * Brief work has a small lane besides, so that it neither waits for a search nor interrupts one. */
#pragma once

#include "solver/solve.h"

/* Highest first. The first two share the verdicts' lane. */
typedef enum
{
  BW_PRIORITY_VERDICT,
  BW_PRIORITY_REFINE, /* a better answer, where there is one already */
  BW_PRIORITY_ASKED,
  BW_PRIORITY_BATCH,
  BW_PRIORITY_BRIEF /* over in a moment, on one thread */
} BwPriority;

typedef struct
{
  double seconds; /* of one search */
  gsize memory;   /* in bytes, of all searches together */
} BwLimits;

typedef struct BwSearchTask BwSearchTask;

/* An order holds all that a search reads: values that nobody changes. */
typedef struct
{
  /* On a worker. It may be run again after an interruption, which sets the grant's `cancel`. */
  void (*run) (gpointer order, const BwSolveOptions *grant, BwSearchTask *task);
  /* The rest is on the main thread. This one takes each posted result. */
  void (*take) (gpointer owner, gpointer order, gpointer result);
  /* May be NULL. The slot is empty by now, so it may start another search. */
  void (*done) (gpointer owner, gpointer order);
  GDestroyNotify free_order, free_result;
} BwSearchClass;

/* The place of one search at a time, so that only the newest is ever heard of. */
typedef struct
{
  gpointer owner;
  /* After results, after the end, and once the search has lasted long enough to speak of it. */
  void (*changed) (gpointer listener);
  gpointer listener;
  BwSearchTask *task; /* NULL while there is none */
} BwSearch;

/* Takes `order`. A search that `waits` begins only if it is not replaced within a moment. */
void bw_search_start (BwSearch *search, const BwSearchClass *klass, gpointer order,
                      BwPriority priority, BwLimits limits, gboolean waits);
/* The owner hears no more of it. An owner calls this before it goes. */
void bw_search_cancel (BwSearch *search);
/* A search that replaces a slow one is slow from its start. */
gboolean bw_search_is_slow (const BwSearch *search);

/* From any of the search's threads. Takes `result`; FALSE if that came too late to count. */
gboolean bw_search_task_post (BwSearchTask *task, gpointer result);

/* For "Search Longer". */
BwLimits bw_limits_raise (BwLimits limits);
