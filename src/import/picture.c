#include "import/picture.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "formats/reader.h"
#include "import/picture/board.h"
#include "import/picture/phase.h"

enum
{
  MOST_WORKING_PIXELS = 2200000,
  MOST_LATTICE_CELLS = 14000,
  MOST_SEARCHED_CELLS = 40000,
  MOST_SPLIT_GROUPS = 5,
  /* On the scale of reading.h */
  SOUND_COST = 4,
  MOST_COST = 24
};

/* Of two readings that are as sound, the one that explains more of the picture wins. */
static const double size_gain = 3;

typedef struct
{
  const BwPixels *picture;
  gboolean keeps_lattice;

  BwScan *scan; /* the best so far */
  BwLattice lattice;
  double cost, rating;
  guint size;
} Search;

static double
rate (const BwRoom *room, double cost)
{
  return cost - size_gain * log (room->cells->len);
}

static gboolean
is_beaten (const Search *search, const BwRoom *room, double cost)
{
  return rate (room, cost) >= search->rating || (cost > MOST_COST && !search->keeps_lattice);
}

/* Returns the cost. */
static double
try_groups (Search *search, const BwMosaic *mosaic, const BwRoom *room, const BwGroups *groups)
{
  BwRect frame = search->keeps_lattice
                     ? (BwRect){ 0, 0, mosaic->lattice.columns, mosaic->lattice.rows }
                     : bw_rect_grow (bw_room_bounds (room, mosaic), 1);
  double cost = room->cost + groups->cost;

  if (!bw_map_size_is_valid (frame.width, frame.height) || is_beaten (search, room, cost))
    return cost;

  g_autoptr (BwScan) scan = bw_board_scan (mosaic, room, groups, frame);

  cost += bw_guess_glance (scan);
  if (!is_beaten (search, room, cost))
    {
      g_clear_pointer (&search->scan, bw_scan_free);
      search->scan = g_steal_pointer (&scan);
      search->lattice = bw_lattice_part (mosaic->lattice, frame);
      search->cost = cost;
      search->rating = rate (room, cost);
      search->size = room->cells->len;
    }
  return cost;
}

/* A box may hide nearly all of its slot. If one group is the boxes and another the empty slots, the
 * counts tell how many boxes to set apart; the man may hide one slot more. */
static void
try_splits (Search *search, const BwMosaic *mosaic, const BwRoom *room, const BwGroups *groups)
{
  int n_groups = MIN (groups->n_groups, MOST_SPLIT_GROUPS);

  for (int boxes = 0; boxes < n_groups; boxes++)
    for (int slots = boxes + 1; slots < n_groups; slots++)
      for (int hidden = 0; hidden < 2; hidden++)
        {
          int placed = groups->groups[boxes].count - groups->groups[slots].count - hidden;
          g_autoptr (BwGroups) split = placed > 0 ? bw_groups_split (groups, boxes, placed) : NULL;

          if (split)
            try_groups (search, mosaic, room, split);
        }
}

static void
try_room (Search *search, const BwMosaic *mosaic, const BwRoom *room)
{
  if (is_beaten (search, room, room->cost))
    return;

  g_autoptr (BwGroups) groups = bw_groups_new (search->picture, mosaic, room);
  double cost = try_groups (search, mosaic, room, groups);

  if (cost - room->cost - groups->cost > SOUND_COST && groups->n_groups < BW_MOST_GROUPS - 2
      && room->cost + groups->cost < MOST_COST / 2.0)
    try_splits (search, mosaic, room, groups);
}

static void
try_lattice (Search *search, BwLattice lattice)
{
  g_autoptr (BwMosaic) mosaic = bw_mosaic_new (search->picture, lattice);
  g_autoptr (GPtrArray) rooms = bw_mosaic_find_rooms (mosaic);

  for (guint i = 0; i < rooms->len; i++)
    try_room (search, mosaic, rooms->pdata[i]);
  if (search->keeps_lattice && search->cost > SOUND_COST)
    {
      g_autoptr (BwRoom) whole = bw_room_new_whole (mosaic);

      try_room (search, mosaic, whole);
    }
}

static gboolean
try_pitches (Search *search, BwProgress *progress, GError **error)
{
  const BwPixels *picture = search->picture;
  g_autoptr (GArray) pitches = bw_find_pitches (picture);
  double searched = 0;

  for (guint i = 0; i < pitches->len && (search->cost > SOUND_COST || search->size < 15); i++)
    {
      BwPitch pitch = g_array_index (pitches, BwPitch, i);
      double cells = picture->width / pitch.across * picture->height / pitch.down;

      if (!bw_progress_update (progress, i, pitches->len, error))
        return FALSE;
      if (cells > MOST_LATTICE_CELLS || searched + cells > MOST_SEARCHED_CELLS)
        continue;
      searched += cells;
      try_lattice (search, bw_lay_lattice (picture, pitch));
    }
  return search->scan
         || bw_fail (error, BW_ERROR_NO_LEVEL,
                     _ ("No level was found: the picture shows no grid of tiles in which walls "
                        "enclose a man, boxes and slots"));
}

static BwLattice
scale_lattice (BwLattice lattice, double factor)
{
  return (BwLattice){ lattice.x * factor,           lattice.y * factor, lattice.cell_width * factor,
                      lattice.cell_height * factor, lattice.columns,    lattice.rows };
}

gboolean
bw_picture_read (cairo_surface_t *image, const BwLattice *lattice, BwSighting *sighting,
                 BwProgress *progress, GError **error)
{
  if (lattice && !bw_check_level_size (lattice->columns, lattice->rows, error))
    return FALSE;

  double area =
      (double) cairo_image_surface_get_width (image) * cairo_image_surface_get_height (image);
  int shrink = (int) ceil (sqrt (area / MOST_WORKING_PIXELS));
  g_autoptr (BwPixels) picture = bw_pixels_new (image, shrink);
  Search search = { picture, lattice != NULL, .cost = INFINITY, .rating = INFINITY };

  if (lattice)
    try_lattice (&search, scale_lattice (*lattice, 1.0 / shrink));

  gboolean is_found = lattice || try_pitches (&search, progress, error);
  g_autoptr (BwScan) scan = search.scan;
  BwGuess *guess = is_found ? bw_guess_anyway (scan, progress, error) : NULL;

  if (guess)
    *sighting = (BwSighting){ lattice ? *lattice : scale_lattice (search.lattice, shrink),
                              g_steal_pointer (&scan), guess };
  return guess != NULL;
}
