#include "import/text/credit.h"

#include "boxes/field.h"
#include "import/sample.h"
#include "solver/solve.h"

/* The unit is a point. A closed room with one box and one slot, which can be solved, has just
 * enough of them. */
enum
{
  ENOUGH = 4,
  MOST_FOR_COMPANY = 2,
  MOST_WALLS = 3,
  BANNER_AREA = 30,
  BANNER_LINE = 12,
  WORK = 20000,
  MEMORY = 64 << 20
};

typedef struct
{
  int area, bare;
  int first_mark, last_mark; /* the cells that are not bare */
  gboolean is_open, is_ragged, is_wordy;
} Shape;

static Shape
measure (const BwField *field, const BwMap *cells, const BwSymbol *symbols)
{
  Shape shape = { 0 };

  for (int i = 0; i < bw_map_area (cells); i++)
    {
      BwPoint at = bw_map_point (cells, i);
      int index = bw_field_index (field, at);

      shape.is_ragged |= cells->cells[i] == BW_NO_SYMBOL;
      if (!field->area[index])
        continue;
      if (field->cells[index] == BW_LAND)
        shape.bare++;
      else
        {
          shape.first_mark = shape.area == shape.bare ? i : shape.first_mark;
          shape.last_mark = i;
        }
      shape.area++;
      shape.is_wordy |= symbols[cells->cells[i]].stated == BW_NO_ROLE
                        && g_utf8_strlen (symbols[cells->cells[i]].text, -1) > 3;
      shape.is_open |= !bw_rect_contains (bw_rect_grow (bw_map_bounds (cells), -1), at);
    }
  return shape;
}

static int
rate_shape (Shape shape, int height, int pairs)
{
  int marks = shape.area - shape.bare;
  gboolean is_word = shape.last_mark - shape.first_mark < marks;
  gboolean is_banner = pairs == 1
                       && (height == BW_LEAST_SIDE ? shape.area >= BANNER_LINE
                                                   : is_word && shape.area >= BANNER_AREA);
  gboolean is_crowded = shape.area > 4 && shape.bare * 5 < shape.area;
  int enclosure = !shape.is_open ? 2 : shape.is_wordy ? -1 : !shape.is_ragged;

  return enclosure - 2 * is_banner - 2 * is_crowded;
}

static int
rate_verdict (const BwMap *map)
{
  g_autoptr (BwAnswer) answer = bw_solve (map, &(BwSolveOptions){ .work = WORK, .memory = MEMORY });

  return answer->verdict == BW_VERDICT_UNSOLVABLE ? -1 : 1;
}

static gboolean
has_many_walls (const BwScan *scan, const BwRoles *roles)
{
  guint count = 0;

  for (guint i = 1; i < scan->n_symbols; i++)
    count += roles->of[i] == BW_WALL;
  return count > MOST_WALLS;
}

/* With enough symbols for walls, any word is a room with a man, one box and one slot. */
static int
rate_grid (const BwMap *cells, const BwScan *scan, const BwRoles *roles)
{
  g_autoptr (BwMap) map = bw_roles_apply (roles, cells);
  g_autoptr (BwField) field = bw_field_new (map);

  if (field->men != 1 || field->loose_boxes == 0 || field->slots == 0)
    return 0;

  int pairs = MIN (field->loose_boxes, field->slots - (field->boxes - field->loose_boxes));

  return rate_shape (measure (field, cells, scan->symbols), cells->height, pairs)
         - 2 * (pairs == 1 && has_many_walls (scan, roles)) + (pairs >= 2) + (pairs >= 4)
         + (field->boxes == field->slots ? 1 + rate_verdict (map) : 0);
}

static gboolean
is_blank (const char *text)
{
  return !text[strspn (text, " ")];
}

/* Each symbol that shares a role is one more way for any text to fit. */
static int
rate_legend (const BwSample *sample, const BwRoles *roles)
{
  const BwSymbol *symbols = sample->scan->symbols;
  guint counts[BW_N_ROLES] = { 0 };
  guint stated = 0;
  int points = 0;

  for (guint i = 1; i < sample->scan->n_symbols; i++)
    {
      counts[roles->of[i]]++;
      stated += symbols[i].stated != BW_NO_ROLE;
      points -= roles->of[i] == BW_WALL && is_blank (symbols[i].text);
    }
  for (guint role = 0; role < BW_OUTSIDE; role++)
    points -= counts[role] > 1 && !bw_block_is_solid (role);
  return points + 2 * (stated >= 3) - (counts[BW_MAN0] == 0 && counts[BW_SLOT] == 0);
}

gboolean
bw_grid_set_is_credible (const BwGridSet *finding, const BwRoles *roles)
{
  g_autoptr (BwSample) sample = bw_sample_new (finding->scan);
  int best = 0;
  int decent = 0;

  for (guint i = 0; i < sample->n_grids; i++)
    {
      int points = rate_grid (sample->grids[i].cells, finding->scan, roles);

      best = MAX (best, points);
      decent += points >= ENOUGH - 1;
    }
  return best + CLAMP (decent - 1, 0, MOST_FOR_COMPANY) + rate_legend (sample, roles)
             - finding->strain
         >= ENOUGH;
}
