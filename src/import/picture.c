#include "import/picture.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "formats/reader.h"
#include "import/picture/fit.h"
#include "import/picture/judge.h"

enum
{
  MOST_WORKING_PIXELS = 2200000,
  MOST_QUICK_CELLS = 8000,
  MOST_CELLS = 50000,
  FAVOURED_PITCHES = 3 /* which are laid in every way */
};

/* How far apart their cells lie, in cells, at the worst corner of `cells` of `a`. */
static double
measure_offset (BwLattice a, BwLattice b, BwRect cells)
{
  double most = 0;

  for (int end = 0; end < 2; end++)
    {
      double x = a.x + (cells.x + end * cells.width) * a.cell_width;
      double y = a.y + (cells.y + end * cells.height) * a.cell_height;

      most = fmax (most, fabs (remainder ((x - b.x) / b.cell_width, 1)));
      most = fmax (most, fabs (remainder ((y - b.y) / b.cell_height, 1)));
    }
  return most;
}

/* What lies around a board pulls at a rough fit. */
static void
try_lattice (BwJudge *judge, BwLattice rough)
{
  BwRect cells = bw_judge_hear (judge, rough);

  if (cells.width == 0)
    return;

  BwLattice close = bw_fit_closely (judge->picture, rough, cells);

  if (measure_offset (rough, close, cells) > 0.02)
    bw_judge_hear (judge, close);
}

static void
try_pitch (BwJudge *judge, BwPitch pitch, int n_ways)
{
  BwLattice lattices[BW_N_PROBINGS];
  int count = 0;

  for (BwProbing probing = 0; (int) probing < n_ways && !bw_judge_has_finished (judge); probing++)
    {
      gboolean is_new = bw_fit_roughly (judge->picture, pitch, probing, &lattices[count]);

      for (int i = 0; i < count && is_new; i++)
        is_new = measure_offset (lattices[i], lattices[count], (BwRect){ 0 }) > 0.07;
      if (is_new)
        try_lattice (judge, lattices[count++]);
    }
}

static double
count_cells (const BwPixels *picture, BwPitch pitch)
{
  double columns = picture->width / pitch.across;
  double rows = picture->height / pitch.down;

  return fmax (columns, rows) + 1 < BW_MAX_SIDE ? columns * rows : INFINITY;
}

static gboolean
search (BwJudge *judge, BwProgress *progress, GError **error)
{
  g_autoptr (GArray) pitches = bw_find_pitches (judge->picture);

  /* The finest lattices take long, and are tried on a second round. */
  for (guint i = 0; i < 2 * pitches->len && !bw_judge_has_finished (judge); i++)
    {
      guint rank = i < pitches->len ? i : i - pitches->len;
      BwPitch pitch = g_array_index (pitches, BwPitch, rank);
      double cells = count_cells (judge->picture, pitch);
      gboolean is_quick = rank == 0 || cells <= MOST_QUICK_CELLS;

      if (!bw_progress_update (progress, i, 2ULL * pitches->len, error))
        return FALSE;
      if (is_quick == (i < pitches->len) && cells <= MOST_CELLS
          && bw_judge_would_hear (judge, pitch.across * pitch.down))
        try_pitch (judge, pitch, i < FAVOURED_PITCHES ? BW_N_PROBINGS : 1);
    }
  return judge->scan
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
  BwJudge judge = bw_judge_begin (picture, lattice != NULL);

  if (lattice)
    bw_judge_hear (&judge, scale_lattice (*lattice, 1.0 / shrink));

  gboolean is_found = lattice || search (&judge, progress, error);
  g_autoptr (BwScan) scan = judge.scan;
  BwGuess *guess = is_found ? bw_guess_anyway (scan, progress, error) : NULL;

  if (guess)
    *sighting = (BwSighting){ lattice ? *lattice : scale_lattice (judge.lattice, shrink),
                              g_steal_pointer (&scan), guess };
  return guess != NULL;
}
