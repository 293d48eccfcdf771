#include "assist/optimize/reorder.h"

#include "assist/walker.h"

typedef struct
{
  const BwPuzzle *puzzle;
  BwWorkCounter *counter;
  BwWalker *walker;
  BwPush *pushes;
  guint count, span;
  int *walks;           /* the length of the walk before each push, and 0 after the last */
  guint first;          /* the push that may be put off */
  BwBits *boxes;        /* before that push */
  BwBits *ahead, *both; /* after the run that is brought forward, and after the other too */
} Order;

static int
man_before (const Order *self, guint index)
{
  return index > 0 ? self->pushes[index - 1].cell : self->puzzle->man;
}

/* From the first push up to `last`, which may be one past the end. */
static void
measure_walks (Order *self, guint last)
{
  bw_cells_copy (self->puzzle->grid, self->both, self->boxes);
  for (guint i = self->first; i <= last && i < self->count && !self->counter->is_spent; i++)
    {
      self->walks[i] = bw_walker_approach (self->walker, self->both, man_before (self, i),
                                           self->pushes[i], BW_NO_WALK);
      bw_push_make (self->puzzle, self->pushes[i], self->both);
    }
}

static int
least_walk (const Order *self, int from, guint index)
{
  return index == self->count
             ? 0
             : bw_puzzle_manhattan (self->puzzle, from,
                                    bw_push_stand (self->puzzle, self->pushes[index]));
}

/* Whether it saves steps to swap the run from `first` to `middle` with the run from `middle` to
 * `end`. The second run has saved `saved` steps by coming first. Gives up as soon as that saving is
 * used up. */
static gboolean
gains_by_waiting (Order *self, guint middle, guint end, int saved)
{
  int least_last = least_walk (self, man_before (self, middle), end);
  int man = man_before (self, end);

  saved += self->walks[end];
  bw_cells_copy (self->puzzle->grid, self->both, self->ahead);
  bw_work_counter_spend (self->counter, 3);
  for (guint i = self->first; i < middle; i++)
    {
      saved += self->walks[i];

      int walk = bw_walker_approach (self->walker, self->both, man, self->pushes[i],
                                     saved - least_last - 1);

      if (walk == BW_NO_WALK)
        return FALSE;
      saved -= walk;
      man = self->pushes[i].cell;
      bw_push_make (self->puzzle, self->pushes[i], self->both);
    }
  return end == self->count
         || bw_walker_approach (self->walker, self->both, man, self->pushes[end], saved - 1)
                != BW_NO_WALK;
}

static void
exchange (Order *self, guint middle, guint end)
{
  BwPush *first = self->pushes + self->first;
  gsize size = (middle - self->first) * sizeof *first;
  g_autofree BwPush *waiting = g_memdup2 (first, size);

  memmove (first, self->pushes + middle, (end - middle) * sizeof *first);
  memcpy (first + (end - middle), waiting, size);
  measure_walks (self, end);
}

/* Tries each run that begins at `middle` in front of the first push. */
static gboolean
bring_forward (Order *self, guint middle)
{
  int man = man_before (self, self->first);
  int saved = 0;

  bw_cells_copy (self->puzzle->grid, self->ahead, self->boxes);
  for (guint i = middle; i < MIN (self->count, middle + self->span); i++)
    {
      int walk = bw_walker_approach (self->walker, self->ahead, man, self->pushes[i], BW_NO_WALK);

      if (!bw_work_counter_spend (self->counter, 1) || walk == BW_NO_WALK)
        return FALSE;
      saved += self->walks[i] - walk;
      man = self->pushes[i].cell;
      bw_push_make (self->puzzle, self->pushes[i], self->ahead);
      if ((i + 1 == self->count || self->walks[i + 1] > 0)
          && gains_by_waiting (self, middle, i + 1, saved))
        {
          exchange (self, middle, i + 1);
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
bw_reorder_pushes (const BwPuzzle *puzzle, GArray *pushes, guint span, BwWorkCounter *counter)
{
  g_autofree BwWalker *walker = bw_walker_new (puzzle, counter);
  g_autofree int *walks = g_new0 (int, pushes->len + 1);
  g_autofree BwBits *boxes = bw_cells_new (puzzle->grid);
  g_autofree BwBits *ahead = bw_cells_new (puzzle->grid);
  g_autofree BwBits *both = bw_cells_new (puzzle->grid);
  Order self = { puzzle, counter, walker, (BwPush *) pushes->data, pushes->len, span, walks, 0,
                 boxes,  ahead,   both };
  gboolean has_gained = FALSE;

  bw_cells_copy (puzzle->grid, boxes, puzzle->start);
  measure_walks (&self, self.count);
  for (; self.first < self.count && !counter->is_spent; self.first++)
    {
      /* Runs are cut only where the man walks. */
      if (self.first == 0 || walks[self.first] > 0)
        for (guint middle = self.first + 1; middle < MIN (self.count, self.first + span); middle++)
          has_gained |= walks[middle] > 0 && bring_forward (&self, middle);
      bw_push_make (puzzle, self.pushes[self.first], boxes);
    }
  return has_gained;
}
