#include "solver/push-bounds.h"

void
bw_push_bounds_init (BwPushBounds *self, guint at_least, const BwSolveOptions *options,
                     BwBudget *budget)
{
  *self = (BwPushBounds){ options, budget, at_least, G_MAXUINT, PTHREAD_MUTEX_INITIALIZER };
}

void
bw_push_bounds_clear (BwPushBounds *self)
{
  g_clear_pointer (&self->best, g_array_unref);
  pthread_mutex_destroy (&self->lock);
}

static void
unlock (BwPushBounds *self)
{
  pthread_mutex_unlock (&self->lock);
  if (self->options->aim == BW_AIM_FEWEST_PUSHES && bw_push_bounds_is_closed (self))
    bw_budget_stop (self->budget, BW_STOP_DECIDED);
}

void
bw_push_bounds_raise (BwPushBounds *self, guint at_least)
{
  if (at_least <= self->at_least)
    return;
  pthread_mutex_lock (&self->lock);
  if (at_least > self->at_least)
    {
      self->at_least = at_least;
      if (self->options->on_bound)
        self->options->on_bound (at_least, self->options->data);
    }
  unlock (self);
}

void
bw_push_bounds_offer (BwPushBounds *self, GArray *pushes)
{
  pthread_mutex_lock (&self->lock);
  if (pushes->len < self->at_most)
    {
      g_clear_pointer (&self->best, g_array_unref);
      self->best = g_array_copy (pushes);
      self->at_most = pushes->len;
    }
  unlock (self);
}
