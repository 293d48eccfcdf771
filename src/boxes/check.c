#include "boxes/check.h"

#include <glib/gi18n-lib.h>

#include "boxes/dead.h"

typedef enum
{
  INSIDE,
  OUTSIDE
} Place;

/* The cells whose state is in the bit set `states`. */
static GArray *
collect (const BwField *field, Place place, guint states)
{
  GArray *cells = bw_points_new ();

  for (int i = 0; i < field->size; i++)
    if ((states >> field->cells[i] & 1) && field->area[i] == (place == INSIDE))
      bw_points_add (cells, bw_field_point (field, i));
  return cells;
}

static GArray *
collect_stranded (const BwField *field)
{
  return collect (field, OUTSIDE, 1 << BW_BOX0 | 1 << BW_SLOT);
}

gboolean
bw_field_has_stranded (const BwField *field)
{
  g_autoptr (GArray) cells = collect_stranded (field);

  return cells->len > 0;
}

static void
check_men (const BwField *field, GArray *problems)
{
  if (field->men == 0)
    bw_problems_add (problems, "no-man", BW_SEVERITY_ERROR, NULL, _ ("There is no man"));
  else if (field->men > 1)
    bw_problems_add (problems, "many-men", BW_SEVERITY_ERROR,
                     collect (field, INSIDE, 1 << BW_MAN0 | 1 << BW_MAN1),
                     _ ("There is more than one man"));
}

static void
check_counts (const BwField *field, GArray *problems)
{
  int excess = field->boxes - field->slots;

  if (field->boxes == 0)
    bw_problems_add (problems, "no-box", BW_SEVERITY_ERROR, NULL,
                     _ ("There is no box in the play area"));
  if (excess > 0)
    bw_problems_add (problems, "count-mismatch", BW_SEVERITY_ERROR,
                     collect (field, INSIDE, 1 << BW_BOX0),
                     g_dngettext (GETTEXT_PACKAGE, "There is %d box more than there are slots",
                                  "There are %d boxes more than there are slots", excess),
                     excess);
  else if (excess < 0)
    bw_problems_add (problems, "count-mismatch", BW_SEVERITY_ERROR,
                     collect (field, INSIDE, 1 << BW_SLOT | 1 << BW_MAN1),
                     g_dngettext (GETTEXT_PACKAGE, "There is %d slot more than there are boxes",
                                  "There are %d slots more than there are boxes", -excess),
                     -excess);
}

static void
check_dead_boxes (const BwField *field, const guint8 *dead, GArray *problems)
{
  g_autofree guint8 *frozen = bw_field_find_frozen (field, dead);
  g_autoptr (GArray) cells = bw_points_new ();

  for (int i = 0; i < field->size; i++)
    if (field->cells[i] == BW_BOX0 && (dead[i] || frozen[i]))
      bw_points_add (cells, bw_field_point (field, i));
  if (cells->len > 0)
    bw_problems_add (problems, "dead-box", BW_SEVERITY_ERROR, g_array_ref (cells),
                     g_dngettext (GETTEXT_PACKAGE, "%u box can never reach a slot",
                                  "%u boxes can never reach a slot", cells->len),
                     cells->len);
}

static GArray *
collect_open_edge (const BwField *field)
{
  GArray *cells = bw_points_new ();

  for (BwPoint at = { 0, 0 }; at.y < field->height; at.y++)
    for (at.x = 0; at.x < field->width;
         at.x += at.y == 0 || at.y == field->height - 1 ? 1 : MAX (field->width - 1, 1))
      if (field->area[bw_field_index (field, at)])
        bw_points_add (cells, at);
  return cells;
}

gboolean
bw_field_has_open_edge (const BwField *field)
{
  g_autoptr (GArray) cells = collect_open_edge (field);

  return field->men > 0 && cells->len > 0;
}

static void
check_edge (const BwField *field, GArray *problems)
{
  g_autoptr (GArray) cells = collect_open_edge (field);

  if (cells->len > 0)
    bw_problems_add (problems, "open-edge", BW_SEVERITY_WARNING, g_array_ref (cells),
                     _ ("The walls are open to the edge, which other programs refuse"));
}

GArray *
bw_field_check (const BwField *field, const guint8 *dead)
{
  GArray *problems = bw_problems_new ();

  check_men (field, problems);
  check_counts (field, problems);
  /* The rest is about the play area, and without a man there is none. */
  if (field->men == 0)
    return problems;

  g_autoptr (GArray) stranded = collect_stranded (field);

  check_dead_boxes (field, dead, problems);
  check_edge (field, problems);
  if (stranded->len > 0)
    bw_problems_add (problems, "stranded", BW_SEVERITY_WARNING, g_array_ref (stranded),
                     _ ("A loose box or an empty slot lies outside the play area"));
  if (field->boxes > 0 && field->loose_boxes == 0)
    bw_problems_add (problems, "starts-solved", BW_SEVERITY_WARNING,
                     collect (field, INSIDE, 1 << BW_BOX1), _ ("Every box starts on a slot"));
  return problems;
}
