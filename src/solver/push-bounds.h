/* What is known of a level's fewest pushes: a proven lower bound, and the best solution so far. Any
 * thread may raise the bound or offer a solution. When the two meet in a search for the fewest
 * pushes, the budget is stopped, which ends the race. */
#pragma once

#include <pthread.h>

#include "solver/budget.h"

typedef struct
{
  const BwSolveOptions *options;
  BwBudget *budget;
  atomic_uint at_least;
  atomic_uint at_most;  /* G_MAXUINT with no solution */
  pthread_mutex_t lock; /* for changes */
  GArray *best;         /* of BwPush, or NULL */
} BwPushBounds;

void bw_push_bounds_init (BwPushBounds *self, guint at_least, const BwSolveOptions *options,
                          BwBudget *budget);
void bw_push_bounds_clear (BwPushBounds *self);

/* `at_least` must be proven. A value below the present bound is ignored. */
void bw_push_bounds_raise (BwPushBounds *self, guint at_least);
/* `pushes` must solve the level. They are copied if they are the fewest so far. */
void bw_push_bounds_offer (BwPushBounds *self, GArray *pushes);

static inline gboolean
bw_push_bounds_is_closed (const BwPushBounds *self)
{
  return self->at_least >= self->at_most;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwPushBounds, bw_push_bounds_clear)
