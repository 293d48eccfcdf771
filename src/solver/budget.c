#include "solver/budget.h"

enum
{
  FIRST_CAPACITY = 64,
  SMALL_ARRAY = 1 << 20,
  /* Scratch space and the gaps between arrays are not charged, so the limit divided by this number
   * is set aside for them. */
  UNCOUNTED_DIVISOR = 8
};

/* Longer than anyone waits, and far from overflow. */
static const double most_seconds = 1e9;

void
bw_budget_init (BwBudget *budget, const BwSolveOptions *options)
{
  double seconds = options->seconds > 0 ? MIN (options->seconds, most_seconds) : most_seconds;

  *budget = (BwBudget){ .deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC),
                        .memory_limit = options->memory
                                            ? options->memory - options->memory / UNCOUNTED_DIVISOR
                                            : G_MAXSIZE,
                        .work_limit = options->work ? options->work : G_MAXUINT64,
                        .cancel = options->cancel };
}

void
bw_budget_stop (BwBudget *budget, BwStop stop)
{
  BwStop none = BW_STOP_NONE;

  atomic_compare_exchange_strong (&budget->stop, &none, stop);
}

void
bw_work_counter_check (BwWorkCounter *counter)
{
  BwBudget *budget = counter->budget;
  guint64 fresh = counter->work - counter->reported;

  counter->reported = counter->work;
  if (budget->cancel && atomic_load (budget->cancel))
    bw_budget_stop (budget, BW_STOP_CANCELLED);
  else if (atomic_fetch_add (&budget->work, fresh) + fresh > budget->work_limit)
    bw_budget_stop (budget, BW_STOP_WORK);
  else if (g_get_monotonic_time () >= budget->deadline)
    bw_budget_stop (budget, BW_STOP_TIME);
  counter->is_spent |= atomic_load (&budget->stop) != BW_STOP_NONE;
}

static void
run_out_of_memory (BwWorkCounter *counter)
{
  atomic_store (&counter->budget->lacked_memory, TRUE);
  counter->is_spent = TRUE;
}

gboolean
bw_work_counter_charge (BwWorkCounter *counter, gsize bytes)
{
  counter->memory += bytes;
  if (atomic_fetch_add (&counter->budget->memory, bytes) + bytes <= counter->budget->memory_limit)
    return TRUE;
  bw_work_counter_refund (counter, bytes);
  run_out_of_memory (counter);
  return FALSE;
}

void
bw_work_counter_refund (BwWorkCounter *counter, gsize bytes)
{
  counter->memory -= bytes;
  atomic_fetch_sub (&counter->budget->memory, bytes);
}

gpointer
bw_work_counter_grow (BwWorkCounter *counter, gpointer items, gsize *capacity, gsize count,
                      gsize item_size)
{
  /* Large arrays grow in small steps, so that most of the limit gets used. */
  gsize more = *capacity * item_size < SMALL_ARRAY ? *capacity : *capacity / 4;
  gsize wanted = MAX (MAX (count, FIRST_CAPACITY), *capacity + more);

  if (!bw_work_counter_charge (counter, (wanted - *capacity) * item_size))
    return items;

  gpointer grown = g_try_realloc_n (items, wanted, item_size);

  if (!grown)
    {
      run_out_of_memory (counter);
      return items;
    }
  *capacity = wanted;
  return grown;
}
