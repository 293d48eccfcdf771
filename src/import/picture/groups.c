#include "import/picture/groups.h"

#include <math.h>

enum
{
  SIDE = 2 * BW_FACE_SIDE + 2,
  LEVEL = 4, /* a face's value is the sum of four pixels */
  PIXELS = BW_FACE_SIDE * BW_FACE_SIDE,
  MOST_SEEDS = 2 * BW_MOST_GROUPS,
  MOST_SPLIT = 200
};

static const double least_apart = 0.1;

static BwFace
cut_face (const BwPixels *raster, BwPoint cell)
{
  BwFace face = { 0 };

  for (int y = 0; y < 2 * BW_FACE_SIDE; y++)
    for (int x = 0; x < 2 * BW_FACE_SIDE; x++)
      {
        const BwPixel *pixel = bw_pixels_at (raster, cell.x * SIDE + 1 + x, cell.y * SIDE + 1 + y);
        gint16 *values = &face.values[(gsize) 3 * (y / 2 * BW_FACE_SIDE + x / 2)];

        for (int channel = 0; channel < 3; channel++)
          values[channel] = (gint16) (values[channel] + pixel->channels[channel]);
      }
  return face;
}

static BwFace *
cut_faces (const BwPixels *picture, const BwMosaic *mosaic, const BwRoom *room)
{
  BwRect bounds = bw_room_bounds (room, mosaic);
  g_autoptr (BwPixels) raster =
      bw_pixels_resample (picture, bw_lattice_part (mosaic->lattice, bounds), SIDE);
  BwFace *faces = g_new0 (BwFace, room->cells->len);

  for (guint i = 0; i < room->cells->len; i++)
    faces[i] =
        cut_face (raster, bw_point_subtract (bw_mosaic_point (mosaic, bw_room_cell (room, i)),
                                             bw_rect_corner (bounds)));
  return faces;
}

/* The difference at the worst pixel within `margin`, in levels: a slot may be one small dot. */
static double
find_peak (const BwFace *a, const BwFace *b, int margin)
{
  int peak = 0;

  for (int y = margin; y < BW_FACE_SIDE - margin; y++)
    for (int x = margin; x < BW_FACE_SIDE - margin; x++)
      {
        int sum = 0;

        for (int i = 3 * (y * BW_FACE_SIDE + x), end = i + 3; i < end; i++)
          sum += (a->values[i] - b->values[i]) * (a->values[i] - b->values[i]);
        peak = MAX (peak, sum);
      }
  return sqrt (peak / 3.0) / LEVEL;
}

static BwFace
find_mean (const BwGroups *self, int group, int *count)
{
  int sums[BW_FACE_SIZE] = { 0 };
  BwFace mean;

  *count = 0;
  for (int cell = 0; cell < self->n_cells; cell++)
    if (self->group_of[cell] == group)
      {
        ++*count;
        for (int i = 0; i < BW_FACE_SIZE; i++)
          sums[i] += self->faces[cell].values[i];
      }
  for (int i = 0; i < BW_FACE_SIZE; i++)
    mean.values[i] = (gint16) ((sums[i] + *count / 2) / MAX (*count, 1));
  return mean;
}

static void
describe (BwGroups *self, int index)
{
  BwGroup *group = &self->groups[index];
  double sum = 0;

  group->mean = find_mean (self, index, &group->count);
  for (int cell = 0; cell < self->n_cells; cell++)
    if (self->group_of[cell] == index)
      sum += find_peak (&self->faces[cell], &group->mean, 0);
  group->noise = group->count > 1 ? sum / sqrt ((double) group->count * (group->count - 1)) : 0;
}

static double
pool_noise (const BwGroups *self)
{
  double sum = 0;
  int count = 0;

  for (int i = 0; i < self->n_groups; i++)
    {
      sum += self->groups[i].noise * MAX (self->groups[i].count - 1, 0);
      count += MAX (self->groups[i].count - 1, 0);
    }
  return sum / MAX (count, 1);
}

/* Below 0 where noise explains the difference, and above 1 where it surely does not. */
static double
measure_apart (const BwGroups *self, int a, int b, int margin)
{
  const BwGroup *groups = self->groups;
  double noise = MAX (MAX (groups[a].noise, groups[b].noise), pool_noise (self));

  return (find_peak (&groups[a].mean, &groups[b].mean, margin) - 1.5 * noise - 6) / (14 + noise);
}

/* Each new group begins with the cell that is least like all before. */
static void
seed_groups (BwGroups *self)
{
  g_autofree int *distances = g_new0 (int, self->n_cells);
  int seed = 0;

  do
    {
      const BwFace *face = &self->faces[seed];

      for (int cell = 0; cell < self->n_cells; cell++)
        {
          int distance = bw_face_distance (face, &self->faces[cell]);

          if (self->n_groups == 0 || distance < distances[cell])
            {
              distances[cell] = distance;
              self->group_of[cell] = self->n_groups;
            }
        }
      for (int cell = 0; cell < self->n_cells; cell++)
        seed = distances[cell] > distances[seed] ? cell : seed;
    }
  while (++self->n_groups < MOST_SEEDS && distances[seed] > 3 * PIXELS * LEVEL * LEVEL);
  for (int i = 0; i < self->n_groups; i++)
    describe (self, i);
}

/* Also drops the empty ones. */
static void
order_by_size (BwGroups *self)
{
  BwGroups before = *self;
  guint8 places[MOST_SEEDS] = { 0 };

  self->n_groups = 0;
  for (int i = 0; i < before.n_groups; i++)
    {
      for (int other = 0; other < before.n_groups; other++)
        places[i] += before.groups[other].count + (other < i) > before.groups[i].count;
      self->groups[places[i]] = before.groups[i];
      self->n_groups += before.groups[i].count > 0;
    }
  for (int cell = 0; cell < self->n_cells; cell++)
    self->group_of[cell] = places[self->group_of[cell]];
}

static void
move_to_likest (BwGroups *self)
{
  for (int cell = 0; cell < self->n_cells; cell++)
    for (int i = 0, least = G_MAXINT; i < self->n_groups; i++)
      {
        int distance = bw_face_distance (&self->faces[cell], &self->groups[i].mean);

        self->group_of[cell] = distance < least ? i : self->group_of[cell];
        least = MIN (least, distance);
      }
  for (int i = 0; i < self->n_groups; i++)
    describe (self, i);
  order_by_size (self);
}

static gboolean
merge_likest (BwGroups *self)
{
  double least = G_MAXDOUBLE;
  int kept = 0;
  int gone = 0;

  for (int a = 0; a < self->n_groups; a++)
    for (int b = a + 1; b < self->n_groups; b++)
      {
        double apart = measure_apart (self, a, b, 0);

        if (apart < least)
          {
            least = apart;
            kept = a;
            gone = b;
          }
      }
  if (least > least_apart && self->n_groups <= BW_MOST_GROUPS)
    return FALSE;
  self->cost += 4 * CLAMP (least - least_apart, 0, 1);
  for (int cell = 0; cell < self->n_cells; cell++)
    self->group_of[cell] = self->group_of[cell] == gone ? kept : self->group_of[cell];
  describe (self, kept);
  self->groups[gone].count = 0;
  order_by_size (self);
  return TRUE;
}

BwGroups *
bw_groups_new (const BwPixels *picture, const BwMosaic *mosaic, const BwRoom *room)
{
  BwGroups *self = g_new0 (BwGroups, 1);

  self->n_cells = (int) room->cells->len;
  self->faces = cut_faces (picture, mosaic, room);
  self->group_of = g_malloc0 (self->n_cells);
  seed_groups (self);
  move_to_likest (self);
  while (merge_likest (self))
    continue;
  move_to_likest (self);
  /* The floor of a drawn board is the same everywhere, near enough. */
  self->cost += 0.5 * MAX (pool_noise (self) - 15, 0);
  return self;
}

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
  self->groups[group].mean = find_mean (self, group, &self->groups[group].count);
  self->groups[last].mean = find_mean (self, last, &self->groups[last].count);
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
  scatter = scatter / MAX (groups[a].count + groups[b].count - 2, 1) + 3 * PIXELS;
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
  double best = 0;
  int best_seed = 0;

  split->faces = g_memdup2 (self->faces, sizeof (BwFace) * self->n_cells);
  split->group_of = g_memdup2 (self->group_of, self->n_cells);
  split->n_groups++;
  for (int seed = 0; seed < self->n_cells; seed++)
    {
      double clearness =
          self->group_of[seed] == group ? settle (split, group, count, seed, &whole->mean) : 0;

      best_seed = clearness > best ? seed : best_seed;
      best = MAX (best, clearness);
    }
  if (best < 2)
    return NULL;
  settle (split, group, count, best_seed, &whole->mean);
  describe (split, group);
  describe (split, split->n_groups - 1);
  order_by_size (split);
  split->cost += 20 / best;
  return g_steal_pointer (&split);
}

void
bw_groups_free (BwGroups *self)
{
  g_free (self->faces);
  g_free (self->group_of);
  g_free (self);
}

void
bw_groups_compare (const BwGroups *self, int first, BwLooks *looks)
{
  for (int a = 0; a < self->n_groups; a++)
    for (int b = 0; b < self->n_groups; b++)
      {
        double apart = measure_apart (self, a, b, 0);
        double in_middle = measure_apart (self, a, b, 2);

        looks->pairs[first + a][first + b] = (BwLikeness){
          sqrtf ((float) bw_face_distance (&self->groups[a].mean, &self->groups[b].mean)),
          (float) CLAMP (apart, 0, 1), (float) CLAMP (in_middle, 0, 1)
        };
      }
}
