#include "import/picture/split.h"

enum
{
  MOST_SPLIT = 100,
  SPLIT_SEEDS = 6
};

/* Moves to the last group the `count` cells, of it and `group`, that are nearest to `toward`
 * and farthest from `away`. */
static void
divide (BwGroups *self, int group, int count, BwFace toward, BwFace away)
{
  int last = self->n_groups - 1;
  int cells[MOST_SPLIT];
  int leanings[MOST_SPLIT];
  int size = 0;

  for (int cell = 0; cell < self->n_cells; cell++)
    if (self->group_of[cell] == group || self->group_of[cell] == last)
      {
        cells[size] = cell;
        leanings[size++] = bw_face_distance (&self->faces[cell], &away)
                           - bw_face_distance (&self->faces[cell], &toward);
      }
  for (int i = 0; i < size; i++)
    {
      int ahead = 0;

      for (int other = 0; other < size; other++)
        ahead += leanings[other] + (other < i) > leanings[i];
      self->group_of[cells[i]] = ahead < count ? last : group;
    }
  bw_groups_average (self, group);
  bw_groups_average (self, last);
}

/* The distance between the two means, over what noise alone would make it. */
static double
measure_split (const BwGroups *self, int a, int b)
{
  const BwGroup *groups = self->groups;
  double scatter = 0;

  for (int cell = 0; cell < self->n_cells; cell++)
    if (self->group_of[cell] == a || self->group_of[cell] == b)
      scatter += bw_face_distance (&self->faces[cell], &groups[self->group_of[cell]].mean);
  scatter = scatter / MAX (groups[a].count + groups[b].count - 2, 1) + 3 * BW_FACE_PIXELS;
  return bw_face_distance (&groups[a].mean, &groups[b].mean)
         / (scatter * (1.0 / groups[a].count + 1.0 / groups[b].count));
}

/* Starts from one cell, and returns how clear the split becomes. */
static double
settle (BwGroups *self, int group, int count, int seed, const BwFace *mean)
{
  int last = self->n_groups - 1;

  divide (self, group, count, self->faces[seed], *mean);
  for (int turn = 0; turn < 2; turn++)
    divide (self, group, count, self->groups[last].mean, self->groups[group].mean);
  return measure_split (self, group, last);
}

BwGroups *
bw_groups_split (const BwGroups *self, int group, int count)
{
  const BwGroup *whole = &self->groups[group];

  if (whole->count > MOST_SPLIT)
    return NULL;

  g_autoptr (BwGroups) split = g_memdup2 (self, sizeof *self);
  g_autofree int *oddness = g_new0 (int, self->n_cells);
  double best = 0;
  int best_seed = 0;

  split->faces = g_memdup2 (self->faces, sizeof (BwFace) * self->n_cells);
  split->group_of = g_memdup2 (self->group_of, self->n_cells);
  split->n_groups++;
  for (int cell = 0; cell < self->n_cells; cell++)
    if (self->group_of[cell] == group)
      oddness[cell] = 1 + bw_face_distance (&self->faces[cell], &whole->mean);
  for (int i = 0, seed;
       i < SPLIT_SEEDS && (seed = bw_take_highest (oddness, self->n_cells, 1)) >= 0; i++)
    {
      double clearness = settle (split, group, count, seed, &whole->mean);

      best_seed = clearness > best ? seed : best_seed;
      best = MAX (best, clearness);
    }
  if (best < 2)
    return NULL;
  settle (split, group, count, best_seed, &whole->mean);
  bw_groups_refresh (split);
  split->cost += 20 / best;
  return g_steal_pointer (&split);
}
