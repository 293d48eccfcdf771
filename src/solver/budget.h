/* The limits on time, work and memory that all searches of one level share.
 *
 * Work stands in for time where results must be repeatable. A unit is about ten nanoseconds. The
 * numbers that searches pass to bw_work_counter_spend() are estimates of what their steps cost, so
 * changing such a number changes which search of a race wins. */
#pragma once

#include "solver/options.h"

typedef enum
{
  BW_STOP_NONE,
  BW_STOP_DECIDED,
  BW_STOP_TIME,
  BW_STOP_WORK,
  BW_STOP_CANCELLED
} BwStop;

/* Shared between threads. It owns nothing, and needs no clean-up. */
typedef struct
{
  gint64 deadline; /* on the monotonic clock */
  gsize memory_limit;
  guint64 work_limit;
  const atomic_bool *cancel;

  atomic_size_t memory;
  atomic_uint_least64_t work;
  atomic_bool lacked_memory;
  _Atomic BwStop stop;
} BwBudget;

/* Counts the work and memory of one search, and is for one thread at a time.
 *
 * Start it as `{ &budget }`. */
typedef struct
{
  BwBudget *budget;
  /* All work so far, and how much of that has been added to the budget. */
  guint64 work, reported;
  gsize memory;
  /* Set for good when a limit is met. The search may then have lost positions, so it can prove
   * nothing. */
  gboolean is_spent;
} BwWorkCounter;

enum
{
  BW_WORK_BETWEEN_CHECKS = 1 << 13
};

/* Takes the limits and the cancel flag from `options`, and starts the clock. */
void bw_budget_init (BwBudget *budget, const BwSolveOptions *options);
/* Tells all searches to stop. If this is called twice, the first reason is kept. */
void bw_budget_stop (BwBudget *budget, BwStop stop);

/* Adds the counter's new work to the budget, and sets `is_spent` if the searches must stop. */
void bw_work_counter_check (BwWorkCounter *counter);
/* Enlarges an array of `*capacity` items to hold `count`, and charges the memory. Returns the
 * array, which may have moved. If the memory is refused, the array is unchanged and the counter is
 * spent. */
gpointer bw_work_counter_grow (BwWorkCounter *counter, gpointer items, gsize *capacity, gsize count,
                               gsize item_size);
/* Counts `bytes` against the memory limit. If they do not fit, returns FALSE and the counter is
 * spent. */
gboolean bw_work_counter_charge (BwWorkCounter *counter, gsize bytes);
void bw_work_counter_refund (BwWorkCounter *counter, gsize bytes);

/* Counts `work`, and returns whether the search may go on. */
static inline gboolean
bw_work_counter_spend (BwWorkCounter *counter, guint64 work)
{
  counter->work += work;
  if (counter->work - counter->reported >= BW_WORK_BETWEEN_CHECKS)
    bw_work_counter_check (counter);
  return !counter->is_spent;
}

/* Grows the array `items` if need be, and tells whether it now has room for `count` items. */
#define bw_work_counter_reserve(counter, items, capacity, count)                                   \
  ((count) <= (capacity)                                                                           \
   || ((items) = bw_work_counter_grow (counter, items, &(capacity), count, sizeof *(items)),       \
       (count) <= (capacity)))
