#include "import/picture/groups.h"

#include <math.h>

enum
{
  MOST_SEEDS = 2 * BW_MOST_GROUPS,
  LEAST_SQUARES = 4,
  MOST_CHEQUER = 50 /* levels */
};

static const double least_apart = 0.1;

void
bw_groups_average (BwGroups *self, int index)
{
  BwGroup *group = &self->groups[index];
  int sums[BW_FACE_SIZE] = { 0 };

  *group = (BwGroup){ 0 };
  for (int cell = 0; cell < self->n_cells; cell++)
    if (self->group_of[cell] == index)
      {
        group->count++;
        group->lean += self->faces[cell].square;
        for (int i = 0; i < BW_FACE_SIZE; i++)
          sums[i] += self->faces[cell].values[i];
      }
  for (int i = 0; i < BW_FACE_SIZE; i++)
    group->mean.values[i] = (gint16) ((sums[i] + group->count / 2) / MAX (group->count, 1));
}

static void
describe (BwGroups *self, int index)
{
  BwGroup *group = &self->groups[index];

  bw_groups_average (self, index);
  for (int cell = 0; cell < self->n_cells && group->count > 1; cell++)
    for (BwFacePart part = 0; part < BW_N_FACE_PARTS && self->group_of[cell] == index; part++)
      group->noise[part] += bw_face_find_worst (&self->faces[cell], &group->mean, part)
                            / sqrt ((double) group->count * (group->count - 1));
}

static double
pool_noise (const BwGroups *self, BwFacePart part)
{
  double sum = 0;
  int count = 0;

  for (int i = 0; i < self->n_groups; i++)
    {
      sum += self->groups[i].noise[part] * MAX (self->groups[i].count - 1, 0);
      count += MAX (self->groups[i].count - 1, 0);
    }
  return sum / MAX (count, 1);
}

static gboolean
are_on_other_squares (const BwGroup *a, const BwGroup *b)
{
  return ABS (a->lean - b->lean) == a->count + b->count;
}

/* The faint difference between the squares of a chequered floor, or 0. */
static double
measure_chequer (const BwGroups *self)
{
  const BwGroup *groups = self->groups;
  gboolean is_chequered =
      groups[1].count >= LEAST_SQUARES && are_on_other_squares (&groups[0], &groups[1]);
  double peak =
      is_chequered ? bw_face_find_worst (&groups[0].mean, &groups[1].mean, BW_FACE_WHOLE) : 0;

  return peak <= MOST_CHEQUER ? peak : 0;
}

/* Below 0 where noise explains the difference, and above 1 where it surely does not. Above
 * `enough` it may be too low. */
static double
measure_apart (const BwGroups *self, int a, int b, BwFacePart part, double enough)
{
  const BwGroup *groups = self->groups;
  double noise =
      fmax (fmax (groups[a].noise[part], groups[b].noise[part]), pool_noise (self, part));
  double explained = 1.5 * noise + 6
                     + (are_on_other_squares (&groups[a], &groups[b]) ? measure_chequer (self) : 0);
  double unit = 14 + noise;
  double peak = bw_face_find_peak (&groups[a].mean, &groups[b].mean, part, self->slack,
                                   explained + enough * unit);

  return (peak - explained) / unit;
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
  while (++self->n_groups < MOST_SEEDS
         && distances[seed] > 3 * BW_FACE_PIXELS * BW_FACE_LEVEL * BW_FACE_LEVEL);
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

void
bw_groups_refresh (BwGroups *self)
{
  for (int i = 0; i < self->n_groups; i++)
    describe (self, i);
  order_by_size (self);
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
  bw_groups_refresh (self);
}

static gboolean
merge_likest (BwGroups *self)
{
  double least = INFINITY;
  int kept = 0;
  int gone = 0;

  for (int a = 0; a < self->n_groups; a++)
    for (int b = a + 1; b < self->n_groups; b++)
      {
        double apart = measure_apart (self, a, b, BW_FACE_WHOLE, least);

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

/* Where cells are a whole number of pixels apart, each is cut as the others are. */
static double
measure_slack (BwLattice lattice, double rim)
{
  double fraction =
      fmax (fabs (remainder (lattice.cell_width, 1)), fabs (remainder (lattice.cell_height, 1)));

  return fmin (10 * fraction, 0.5) * BW_FACE_SIDE
         / ((1 - 2 * rim) * fmin (lattice.cell_width, lattice.cell_height));
}

BwGroups *
bw_groups_new (const BwPixels *picture, const BwMosaic *mosaic, const BwPictureRoom *room,
               double rim)
{
  BwGroups *self = g_new0 (BwGroups, 1);

  self->n_cells = (int) room->cells->len;
  self->faces = g_new (BwFace, self->n_cells);
  for (int i = 0; i < self->n_cells; i++)
    self->faces[i] = bw_face_cut (picture, &mosaic->lattice,
                                  bw_mosaic_point (mosaic, bw_room_cell (room, i)), rim);
  self->rim = rim;
  self->slack = measure_slack (mosaic->lattice, rim);
  self->group_of = g_malloc0 (self->n_cells);
  seed_groups (self);
  move_to_likest (self);
  while (merge_likest (self))
    continue;
  move_to_likest (self);
  /* The floor of a drawn board is the same everywhere, near enough. */
  self->cost += 0.5 * fmax (pool_noise (self, BW_FACE_WHOLE) - 15, 0);
  return self;
}

void
bw_groups_free (BwGroups *self)
{
  g_free (self->faces);
  g_free (self->group_of);
  g_free (self);
}

G_STATIC_ASSERT ((int) BW_FACE_PIXELS == BW_LOOK_SPOTS);

void
bw_groups_compare (const BwGroups *self, int first, BwLooks *looks)
{
  for (int a = 0; a < self->n_groups; a++)
    for (int b = a; b < self->n_groups; b++)
      {
        double apart = measure_apart (self, a, b, BW_FACE_WHOLE, 1);
        double in_middle = measure_apart (self, a, b, BW_FACE_MIDDLE, 1);

        looks->pairs[first + a][first + b] = (BwLikeness){
          sqrtf ((float) bw_face_distance (&self->groups[a].mean, &self->groups[b].mean)),
          (float) CLAMP (apart, 0, 1), (float) CLAMP (in_middle, 0, 1),
          bw_face_find_unlike (&self->groups[a].mean, &self->groups[b].mean)
        };
        looks->pairs[first + b][first + a] = looks->pairs[first + a][first + b];
      }
}
