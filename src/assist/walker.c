/* Breadth first, with all the cells of one distance in one pass over the words. */
#include "assist/walker.h"

struct BwWalker
{
  const BwPuzzle *puzzle;
  BwWorkCounter *counter;
  BwBits *open, *reached, *next;
  /* Holds the three sets, with empty words around each, so that shifts need no checks. */
  BwBits words[];
};

BwWalker *
bw_walker_new (const BwPuzzle *puzzle, BwWorkCounter *counter)
{
  gsize margin = puzzle->grid.stride / BW_WORD_BITS + 1;
  gsize pitch = puzzle->grid.words + margin;
  BwWalker *self = g_malloc0 (sizeof *self + (3 * pitch + margin) * sizeof (BwBits));

  self->puzzle = puzzle;
  self->counter = counter;
  self->open = self->words + margin;
  self->reached = self->open + pitch;
  self->next = self->reached + pitch;
  return self;
}

/* Returns whether the step has reached anything new. */
static inline gboolean
spread (BwWalker *self)
{
  const int last_bit = BW_WORD_BITS - 1;
  BwBitGrid grid = self->puzzle->grid;
  int shift = (int) ((guint) grid.stride % BW_WORD_BITS);
  BwBits *now = self->reached;
  const BwBits *above = now - (guint) grid.stride / BW_WORD_BITS;
  const BwBits *below = now + (guint) grid.stride / BW_WORD_BITS;
  BwBits fresh = 0;

  for (int i = 0; i < grid.words; i++)
    {
      BwBits across = now[i] << 1 | now[i - 1] >> last_bit | now[i] >> 1 | now[i + 1] << last_bit;
      BwBits down = above[i] << shift | above[i - 1] >> 1 >> (last_bit - shift);
      BwBits up = below[i] >> shift | below[i + 1] << 1 << (last_bit - shift);

      self->next[i] = now[i] | ((across | down | up) & self->open[i]);
      fresh |= self->next[i] ^ now[i];
    }
  self->reached = self->next;
  self->next = now;
  return fresh != 0;
}

void
bw_walker_measure (BwWalker *self, const BwBits *boxes, int man, const int *cells, int count,
                   int most, int *lengths)
{
  BwBitGrid grid = self->puzzle->grid;
  int left = count;
  int steps = 0;

  bw_cells_subtract (grid, self->open, self->puzzle->floor, boxes);
  bw_cells_clear (grid, self->reached);
  bw_bits_add (self->reached, man);
  for (int i = 0; i < count; i++)
    lengths[i] = BW_NO_WALK;
  do
    for (int i = 0; i < count; i++)
      if (lengths[i] == BW_NO_WALK && bw_bits_has (self->reached, cells[i]))
        {
          lengths[i] = steps;
          left--;
        }
  while (left > 0 && steps++ < most
         && bw_work_counter_spend (self->counter, (grid.words + count + 1) / 3) && spread (self));
  bw_work_counter_spend (self->counter, 4 + grid.words / 3);
}

int
bw_walker_approach (BwWalker *self, const BwBits *boxes, int man, BwPush push, int most)
{
  int stand = bw_push_stand (self->puzzle, push);
  int length = 0;

  if (most < 0 || !bw_bits_has (boxes, push.cell) || bw_bits_has (boxes, stand)
      || bw_bits_has (boxes, bw_push_end (self->puzzle, push)))
    return BW_NO_WALK;
  if (stand != man)
    bw_walker_measure (self, boxes, man, &stand, 1, most, &length);
  return length;
}
