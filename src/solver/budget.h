/* The limits that the searches of one level share, and what each has used of them. */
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

/* One search's account. A unit of work is some ten nanoseconds. */
typedef struct
{
  BwBudget *budget;
  guint64 work, reported;
  gsize memory;
  gboolean is_spent; /* for good: what the search has is incomplete from here on */
} BwWorkCounter;

enum
{
  BW_WORK_BETWEEN_CHECKS = 1 << 13
};

void bw_budget_init (BwBudget *budget, const BwSolveOptions *options);
/* The first reason stands. */
void bw_budget_stop (BwBudget *budget, BwStop stop);

void bw_work_counter_check (BwWorkCounter *counter);
/* Makes room for `count` items in an array of `*capacity`. Returns the array, which stays as it was
 * if the budget refuses; the meter is then spent. */
gpointer bw_work_counter_grow (BwWorkCounter *counter, gpointer items, gsize *capacity, gsize count,
                               gsize item_size);
/* FALSE, and the meter is spent, if that is more than is left. */
gboolean bw_work_counter_charge (BwWorkCounter *counter, gsize bytes);
void bw_work_counter_refund (BwWorkCounter *counter, gsize bytes);

/* Returns whether the search may go on. */
static inline gboolean
bw_work_counter_spend (BwWorkCounter *counter, guint64 work)
{
  counter->work += work;
  if (counter->work - counter->reported >= BW_WORK_BETWEEN_CHECKS)
    bw_work_counter_check (counter);
  return !counter->is_spent;
}

/* Whether the array `items` has, or could be given, room for `count`. */
#define bw_work_counter_reserve(counter, items, capacity, count)                                   \
  ((count) <= (capacity)                                                                           \
   || ((items) = bw_work_counter_grow (counter, items, &(capacity), count, sizeof *(items)),       \
       (count) <= (capacity)))
