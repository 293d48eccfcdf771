#include "assist/earlier.h"

#include "assist/trial.h"

void
bw_earlier_add (BwSolveOptions *options, BwEarlier earlier)
{
  for (int i = 0; i < BW_MOST_EARLIER; i++)
    {
      if (!options->earlier[i].lurd)
        options->earlier[i] = earlier;
      if (g_str_equal (options->earlier[i].lurd, earlier.lurd))
        return;
    }
}

static int
compare_promise (gconstpointer first, gconstpointer second)
{
  const BwSolution *a = *(const BwSolution *const *) first;
  const BwSolution *b = *(const BwSolution *const *) second;

  if (a->solves != b->solves)
    return a->solves ? -1 : 1;
  if (a->solves && a->pushes != b->pushes)
    return a->pushes < b->pushes ? -1 : 1;
  if (a->solves && a->moves != b->moves)
    return a->moves < b->moves ? -1 : 1;
  return (a < b) - (a > b);
}

void
bw_earlier_add_recorded (BwSolveOptions *options, const BwLevel *level, BwPoint shift)
{
  g_autoptr (GPtrArray) solutions = g_ptr_array_new ();

  for (guint i = 0; i < level->n_solutions; i++)
    if (level->solutions[i].role == BW_ROLE_SOLUTION && level->solutions[i].pushes > 0)
      g_ptr_array_add (solutions, &level->solutions[i]);
  g_ptr_array_sort (solutions, compare_promise);
  for (guint i = 0; i < solutions->len; i++)
    bw_earlier_add (
        options,
        (BwEarlier){ level->map, ((const BwSolution *) solutions->pdata[i])->lurd, shift });
}

static int
count_agreement (const BwMap *earlier, BwPoint shift, const BwMap *map)
{
  int count = 0;

  for (int i = 0; i < bw_map_area (earlier); i++)
    count +=
        earlier->cells[i] != BW_LAND
        && earlier->cells[i] == bw_map_get (map, bw_point_add (bw_map_point (earlier, i), shift));
  return count;
}

/* On each axis, an edit leaves the origin, one of the edges or the man where it was. */
BwPoint
bw_earlier_find_shift (const BwMap *earlier, const BwMap *map)
{
  BwRect old = bw_map_content (earlier);
  BwRect new = bw_map_content (map);
  const BwPoint anchors[] = {
    { 0, 0 },
    { new.x - old.x, new.y - old.y },
    { new.x + new.width - old.x - old.width, new.y + new.height - old.y - old.height },
    bw_point_subtract (bw_map_find_man (map), bw_map_find_man (earlier)),
  };
  BwPoint best = anchors[0];
  int most = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (anchors); i++)
    for (gsize k = 0; k < G_N_ELEMENTS (anchors); k++)
      {
        BwPoint shift = { anchors[i].x, anchors[k].y };
        int agreement = count_agreement (earlier, shift, map);

        if (agreement > most)
          {
            most = agreement;
            best = shift;
          }
      }
  return best;
}

/* The counts are compared because a wall that covers boxes and slots, or cuts them off from the
 * man, can make a level shorter. */
gboolean
bw_earlier_is_roomier (const BwMap *earlier, BwPoint shift, const BwMap *map)
{
  g_autoptr (BwField) old = bw_field_new (earlier);
  g_autoptr (BwField) new = bw_field_new (map);

  if (old->men != 1 || new->men != 1 || old->boxes != new->boxes || old->slots != new->slots)
    return FALSE;
  for (int i = 0; i < new->size; i++)
    {
      if (!new->area[i])
        continue;

      BwPoint at = bw_point_subtract (bw_field_point (new, i), shift);

      if (!bw_field_contains (old, at) || old->cells[bw_field_index (old, at)] != new->cells[i])
        return FALSE;
    }
  return TRUE;
}
