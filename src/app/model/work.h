/* Runs a function on a worker thread, and hands its result to the main thread.
 *
 * The owner keeps a `BwWork *` slot, which is NULL while nothing runs. Starting work cancels what
 * the slot held, so only the newest is ever heard of. Nothing here waits for a thread. */
#pragma once

#include <glib.h>
#include <stdatomic.h>

typedef struct BwWork BwWork;

typedef struct
{
  /* On a worker. It touches only `data`, and returns soon after `cancel` is set. */
  void (*run) (gpointer data, const atomic_bool *cancel);
  /* The rest is on the main thread. The slot is empty by now, so this may start more work. */
  void (*done) (gpointer owner, gpointer data);
  /* The work has lasted long enough to tell the user of it; may be NULL. */
  void (*slow) (gpointer owner);
  /* Always called, and perhaps after the owner has gone. */
  GDestroyNotify free_data;
  /* Now and then while `run` runs, to take what it has put aside under a lock; may be NULL. */
  void (*collect) (gpointer owner, gpointer data);
} BwWorkClass;

/* Takes `data`. With a `delay` in milliseconds, work that is replaced at once costs no thread. */
void bw_work_start (BwWork **slot, const BwWorkClass *klass, gpointer owner, gpointer data,
                    guint delay);
/* The owner hears no more of it. An owner calls this before it goes. */
void bw_work_cancel (BwWork **slot);
/* FALSE for NULL. Work that replaces slow work is slow from its start. */
gboolean bw_work_is_slow (const BwWork *work);
