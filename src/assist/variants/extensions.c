/* A moment is a point in the solution, counted in pushes. At any moment, a box that has not moved
 * yet can be pulled back to a cell that no push has used so far, which gives it a new start. A box
 * that has arrived can be pushed on to a cell that no later push uses, which gives it a new slot. A
 * new box can go from a cell of the first kind to a cell of the second.
 *
 * In a packed room of slots, cells of the first kind exist only early, and cells of the second kind
 * only late. There the slots are shifted: the new box takes the slot that is due next, each later
 * box takes the slot of the box after it, and the last box takes the new slot. */
#include "assist/variants/extensions.h"

#include "solver/state/macro-moves.h"

enum
{
  MOMENTS = 12, /* how many moments are tried, spread over the solution */
  MOST_NEW_SLOTS = 12
};

/* The last run of pushes of a box. */
typedef struct
{
  guint first, end;
} Arrival;

typedef struct
{
  const BwPuzzle *puzzle;
  const BwPush *pushes;
  guint count;
  BwMacroFinder *finders[BW_N_WAYS];
  BwBits *open;
  int man;
  /* For each cell: the moments before its first use and after its last. */
  guint *first_use, *last_use;
  GArray *arrivals; /* in order */
} Solution;

static int
slot_of (const Solution *self, guint arrival)
{
  return bw_push_end (self->puzzle,
                      self->pushes[g_array_index (self->arrivals, Arrival, arrival).end - 1]);
}

static void
find_arrivals (Solution *self)
{
  g_autofree BwBits *resting =
      g_memdup2 (self->puzzle->slots, self->puzzle->grid.words * sizeof (BwBits));

  for (guint end = self->count, first = 0; end > 0; end = first)
    {
      int slot = bw_push_end (self->puzzle, self->pushes[end - 1]);

      for (first = end - 1;
           first > 0
           && bw_push_end (self->puzzle, self->pushes[first - 1]) == self->pushes[first].cell;)
        first--;
      if (bw_bits_has (resting, slot))
        g_array_prepend_vals (self->arrivals, &(Arrival){ first, end }, 1);
      bw_bits_remove (resting, slot);
    }
}

static Solution
solution_make (const BwPuzzle *puzzle, const GArray *pushes)
{
  Solution self = { puzzle,
                    (const BwPush *) pushes->data,
                    pushes->len,
                    { bw_macro_finder_new (puzzle, BW_PUSHING),
                      bw_macro_finder_new (puzzle, BW_PULLING) },
                    bw_cells_new (puzzle->grid),
                    0,
                    g_new (guint, puzzle->size),
                    g_new0 (guint, puzzle->size),
                    g_array_new (FALSE, FALSE, sizeof (Arrival)) };

  for (int cell = 0; cell < puzzle->size; cell++)
    self.first_use[cell] = self.count;
  for (guint i = 0; i < self.count; i++)
    for (int along = -1; along <= 1; along++)
      {
        int cell = self.pushes[i].cell + along * puzzle->step[self.pushes[i].direction];

        self.first_use[cell] = MIN (self.first_use[cell], i);
        self.last_use[cell] = i + 1;
      }
  find_arrivals (&self);
  return self;
}

static void
solution_clear (Solution *self)
{
  for (BwWay way = 0; way < BW_N_WAYS; way++)
    bw_macro_finder_free (self->finders[way]);
  g_free (self->open);
  g_free (self->first_use);
  g_free (self->last_use);
  g_array_unref (self->arrivals);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Solution, solution_clear)

static void
make_push (Solution *self, BwPush push)
{
  bw_cells_move (self->open, bw_push_end (self->puzzle, push), push.cell);
  self->man = push.cell;
}

static void
seek (Solution *self, guint moment)
{
  bw_cells_subtract (self->puzzle->grid, self->open, self->puzzle->floor, self->puzzle->start);
  self->man = self->puzzle->man;
  for (guint i = 0; i < moment; i++)
    make_push (self, self->pushes[i]);
}

static const BwMacroFinder *
explore (Solution *self, BwWay way, int box)
{
  bw_macro_finder_explore (self->finders[way], self->open, box, self->man);
  return self->finders[way];
}

static const BwLanding *
find_landing (const BwMacroFinder *finder, int cell)
{
  for (const BwLanding *at = finder->landings; at < finder->landings + finder->count; at++)
    if (at->cell == cell)
      return at;
  return NULL;
}

static gboolean
is_free (const Solution *self, BwExtension extension)
{
  return extension.kind == BW_EXTENSION_BOX ? self->first_use[extension.to] >= extension.moment
                                            : self->last_use[extension.to] <= extension.moment;
}

/* Tries moments from the earliest to the latest, and keeps one extension to each cell. */
static void
add_macro_moves (Solution *self, BwExtension extension, guint latest, GArray *extensions)
{
  g_autofree BwBits *found = bw_cells_new (self->puzzle->grid);

  bw_bits_add (found, extension.from);
  for (;; extension.moment = MIN (extension.moment + self->count / MOMENTS + 1, latest))
    {
      seek (self, extension.moment);

      const BwMacroFinder *finder = explore (
          self, extension.kind == BW_EXTENSION_BOX ? BW_PULLING : BW_PUSHING, extension.from);

      for (const BwLanding *at = finder->landings; at < finder->landings + finder->count; at++)
        {
          extension.to = at->cell;
          extension.steps = at->steps;
          if (bw_bits_has (found, at->cell) || !is_free (self, extension))
            continue;
          bw_bits_add (found, at->cell);
          g_array_append_val (extensions, extension);
        }
      if (extension.moment == latest)
        return;
    }
}

static int
compare_steps (gconstpointer a, gconstpointer b)
{
  return ((const BwExtension *) a)->steps - ((const BwExtension *) b)->steps;
}

/* Lists cells that a box could go to if its own slot were taken. `steps` is the number of pushes
 * that the box would save. */
static GArray *
find_new_slots (Solution *self)
{
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (BwExtension));
  g_autofree BwBits *found = bw_cells_new (self->puzzle->grid);

  for (guint i = self->arrivals->len; i-- > 0;)
    {
      Arrival arrival = g_array_index (self->arrivals, Arrival, i);

      seek (self, arrival.first);
      if (!bw_bits_has (self->open, slot_of (self, i)) || self->man == slot_of (self, i))
        continue;
      bw_bits_remove (self->open, slot_of (self, i));

      const BwMacroFinder *finder = explore (self, BW_PUSHING, self->pushes[arrival.first].cell);

      for (const BwLanding *at = finder->landings; at < finder->landings + finder->count; at++)
        if (self->last_use[at->cell] <= arrival.end && !bw_bits_has (found, at->cell)
            && !bw_bits_has (self->puzzle->slots, at->cell))
          {
            bw_bits_add (found, at->cell);
            g_array_append_vals (slots,
                                 &(BwExtension){ BW_EXTENSION_PAIR, 0, at->cell,
                                                 (int) (arrival.end - arrival.first) - at->steps,
                                                 .last = arrival.first },
                                 1);
          }
    }
  g_array_sort (slots, compare_steps);
  return g_array_set_size (slots, MIN (slots->len, MOST_NEW_SLOTS));
}

static void
add_shifts (Solution *self, int from, const GArray *slots, GArray *extensions)
{
  for (guint i = self->arrivals->len; i-- > 0;)
    {
      guint moment = g_array_index (self->arrivals, Arrival, i).first;

      if (moment > self->first_use[from])
        continue;
      seek (self, moment);

      const BwLanding *landing = find_landing (explore (self, BW_PUSHING, from), slot_of (self, i));

      for (guint k = 0; landing && k < slots->len; k++)
        {
          BwExtension slot = g_array_index (slots, BwExtension, k);

          if (slot.last >= moment)
            g_array_append_vals (extensions,
                                 &(BwExtension){ BW_EXTENSION_PAIR, from, slot.to,
                                                 landing->steps - slot.steps, moment,
                                                 slot.last + 1 },
                                 1);
        }
      if (landing)
        return;
    }
}

GArray *
bw_find_extensions (const BwPuzzle *puzzle, const GArray *pushes)
{
  g_auto (Solution) self = solution_make (puzzle, pushes);
  g_autoptr (GArray) slots = find_new_slots (&self);
  GArray *extensions = g_array_new (FALSE, FALSE, sizeof (BwExtension));

  BW_FOR_EACH_CELL (cell, puzzle->grid, puzzle->floor)
    {
      if (bw_bits_has (puzzle->slots, cell))
        add_macro_moves (&self,
                         (BwExtension){ BW_EXTENSION_SLOT, cell, .moment = self.last_use[cell] },
                         self.count, extensions);
      if (bw_bits_has (puzzle->start, cell))
        add_macro_moves (&self, (BwExtension){ BW_EXTENSION_BOX, cell }, self.first_use[cell],
                         extensions);
      else if (cell != puzzle->man && !bw_bits_has (puzzle->slots, cell)
               && puzzle->ways[BW_PUSHING].nearest[cell] != BW_FAR)
        {
          add_macro_moves (&self, (BwExtension){ BW_EXTENSION_PAIR, cell }, self.first_use[cell],
                           extensions);
          add_shifts (&self, cell, slots, extensions);
        }
    }
  return extensions;
}

static gboolean
move_box_to (Solution *self, BwWay way, int from, int to, GArray *pushes)
{
  const BwMacroFinder *finder = explore (self, way, from);
  const BwLanding *landing = find_landing (finder, to);

  if (!landing)
    return FALSE;
  bw_macro_finder_insert_steps (finder, landing, pushes, pushes->len);
  bw_bits_add (self->open, from);
  bw_bits_remove (self->open, to);
  self->man = landing->man;
  return TRUE;
}

/* Plays from the extension's moment to its last arrival. Returns the moment after that, or 0. */
static guint
shift_slots (Solution *self, BwExtension extension, GArray *pushes)
{
  guint moment = extension.moment;
  guint i = 0;

  while (g_array_index (self->arrivals, Arrival, i).first < moment)
    i++;
  if (!move_box_to (self, BW_PUSHING, extension.from, slot_of (self, i), pushes))
    return 0;
  for (; moment < extension.last; i++)
    {
      Arrival arrival = g_array_index (self->arrivals, Arrival, i);

      for (; moment < arrival.first; moment++)
        {
          if (!bw_bits_has (self->open, bw_push_end (self->puzzle, self->pushes[moment])))
            return 0;
          g_array_append_val (pushes, self->pushes[moment]);
          make_push (self, self->pushes[moment]);
        }
      if (!move_box_to (self, BW_PUSHING, self->pushes[moment].cell,
                        moment + 1 == extension.last ? extension.to : slot_of (self, i + 1),
                        pushes))
        return 0;
      moment = arrival.end;
    }
  return moment;
}

GArray *
bw_extension_apply (const BwPuzzle *puzzle, const GArray *pushes, BwExtension extension)
{
  g_auto (Solution) self = solution_make (puzzle, pushes);
  g_autoptr (GArray) result =
      g_array_append_vals (bw_push_array_new (), self.pushes, extension.moment);
  guint rest = extension.moment;

  seek (&self, extension.moment);
  if (extension.last > 0
          ? (rest = shift_slots (&self, extension, result)) == 0
          : !move_box_to (&self, extension.kind == BW_EXTENSION_BOX ? BW_PULLING : BW_PUSHING,
                          extension.from, extension.to, result))
    return NULL;
  return g_array_append_vals (g_steal_pointer (&result), self.pushes + rest, self.count - rest);
}
