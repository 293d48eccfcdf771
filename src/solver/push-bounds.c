#include "solver/push-bounds.h"

void
bw_push_bounds_init (BwPushBounds *range, guint at_least, const BwSolveOptions *options,
                     BwBudget *budget)
{
  *range = (BwPushBounds){ options, budget, at_least, G_MAXUINT, PTHREAD_MUTEX_INITIALIZER };
}

void
bw_push_bounds_clear (BwPushBounds *range)
{
  g_clear_pointer (&range->best, g_array_unref);
  pthread_mutex_destroy (&range->lock);
}

static void
unlock (BwPushBounds *range)
{
  pthread_mutex_unlock (&range->lock);
  if (range->options->aim == BW_AIM_FEWEST_PUSHES && bw_push_bounds_is_closed (range))
    bw_budget_stop (range->budget, BW_STOP_DECIDED);
}

void
bw_push_bounds_raise (BwPushBounds *range, guint at_least)
{
  if (at_least <= range->at_least)
    return;
  pthread_mutex_lock (&range->lock);
  if (at_least > range->at_least)
    {
      range->at_least = at_least;
      if (range->options->on_bound)
        range->options->on_bound (at_least, range->options->data);
    }
  unlock (range);
}

void
bw_push_bounds_offer (BwPushBounds *range, GArray *pushes)
{
  pthread_mutex_lock (&range->lock);
  if (pushes->len < range->at_most)
    {
      g_clear_pointer (&range->best, g_array_unref);
      range->best = g_array_copy (pushes);
      range->at_most = pushes->len;
    }
  unlock (range);
}
