#include "import/text/survey.h"

#include <string.h>

#include "import/text/fold.h"
#include "import/text/puzzlescript.h"
#include "import/text/rooms.h"
#include "import/text/sieve.h"
#include "import/text/tile-map.h"
#include "import/text/words.h"

enum
{
  MOST_OF_A_KIND = 8, /* findings with rooms, and with none */
  MOST_WIDTH = 8,
  N_STEPS = 6
};

typedef struct
{
  BwReader *reader;
  const BwLegend *given;
  GPtrArray *findings[2]; /* those with no room, and those with some; the best first */
  guint step;
} Survey;

static gboolean
have_same_grids (const BwScan *a, const BwScan *b)
{
  if (a->grids->len != b->grids->len)
    return FALSE;
  for (guint i = 0; i < a->grids->len; i++)
    if (!bw_map_equal (bw_scan_grid (a, i)->cells, bw_scan_grid (b, i)->cells))
      return FALSE;
  return TRUE;
}

static guint
count_titles (const BwScan *scan)
{
  guint count = 0;

  for (guint i = 0; i < scan->grids->len; i++)
    count += bw_scan_grid (scan, i)->title != NULL;
  return count;
}

/* The wrong cut of a grid has more symbols than the right one, or more cells. */
static gboolean
is_likelier (const BwFinding *a, const BwFinding *b)
{
  if (a->n_enclosed != b->n_enclosed)
    return a->n_enclosed > b->n_enclosed;
  if (a->scan->n_symbols != b->scan->n_symbols)
    return a->scan->n_symbols < b->scan->n_symbols;
  return a->scan->grids->len != b->scan->grids->len ? a->scan->grids->len > b->scan->grids->len
                                                    : a->n_cells < b->n_cells;
}

static gboolean
is_known (Survey *self, BwFinding *finding)
{
  for (guint kind = 0; kind < G_N_ELEMENTS (self->findings); kind++)
    for (guint i = 0; i < self->findings[kind]->len; i++)
      {
        BwFinding *other = self->findings[kind]->pdata[i];

        if (other->n_enclosed < finding->n_enclosed
            || !have_same_grids (other->scan, finding->scan))
          continue;
        if (count_titles (other->scan) == 0 && count_titles (finding->scan) > 1)
          for (guint k = 0; k < other->scan->grids->len; k++)
            g_array_index (other->scan->grids, BwGrid, k).title =
                g_strdup (bw_scan_grid (finding->scan, k)->title);
        return TRUE;
      }
  return FALSE;
}

/* By the source's constants, or by symbols that are words themselves. */
static void
state_roles (BwScan *scan, const BwLegend *legend)
{
  for (guint i = 1; i < scan->n_symbols; i++)
    scan->symbols[i].stated = bw_traits_role (bw_name_traits (scan->symbols[i].text));
  if (*legend->symbols[BW_WALL] && *legend->symbols[BW_BOX0])
    bw_scan_state (scan, legend);
}

static void
offer (Survey *self, BwFinding *found, const BwRows *rows, const char *format)
{
  g_autoptr (BwFinding) finding = found;
  GPtrArray *findings = self->findings[finding->n_enclosed > 0];
  guint place = 0;

  if ((finding->scan->grids->len == 0 && !finding->excess) || is_known (self, finding))
    return;
  finding->scan->format = format;
  state_roles (finding->scan, &rows->legend);
  while (place < findings->len && !is_likelier (finding, findings->pdata[place]))
    place++;
  g_ptr_array_insert (findings, place, g_steal_pointer (&finding));
  g_ptr_array_set_size (findings, MIN (findings->len, MOST_OF_A_KIND));
}

static void
sieve_table (Survey *self, const BwTable *table, const BwRows *rows, const char *format)
{
  if (table->strips->len < BW_LEAST_SIDE)
    return;

  g_auto (BwTally) tally = bw_tally_make (table);
  BwCell walls[BW_MOST_WALLS];

  for (guint i = 0, count = bw_find_walls (table, &tally, walls); i < count; i++)
    {
      g_autoptr (GArray) rooms = bw_find_rooms (table, &tally, walls[i]);

      if (rooms->len > 0)
        offer (self, bw_sieve (table, rows, walls[i], rooms), rows, format);
    }
  offer (self, bw_sieve (table, rows, 0, NULL), rows, format);
}

static gboolean
is_cancelled (const Survey *self)
{
  return !bw_progress_update (self->reader->progress, self->step, N_STEPS, NULL);
}

static void
try_cut (Survey *self, const BwRows *rows, BwCut cut, const char *format)
{
  if (is_cancelled (self))
    return;

  g_autoptr (BwTable) table = bw_table_cut (rows, cut);
  g_autoptr (BwTable) folded = bw_table_fold (table, rows);

  sieve_table (self, table, rows, format);
  sieve_table (self, folded, rows, format);
}

/* Walls repeat their symbol, so its width is the period of some stretch of text. */
static gboolean
has_period (const GString *pool, int width)
{
  const char *ahead = pool->str;
  const char *end = pool->str + pool->len;
  int repeated = 0;
  gboolean is_varied = FALSE;

  for (int i = 0; i < width && ahead < end; i++)
    ahead = g_utf8_next_char (ahead);
  for (const char *at = pool->str; ahead < end;
       at = g_utf8_next_char (at), ahead = g_utf8_next_char (ahead))
    if (!*at || g_utf8_get_char (at) != g_utf8_get_char (ahead))
      repeated = is_varied = 0;
    else if ((is_varied |= *at != ' ') && ++repeated >= 2 * width)
      return TRUE;
  return FALSE;
}

static gboolean
holds (const GString *pool, char character)
{
  return memchr (pool->str, character, pool->len) != NULL;
}

/* `table_format` is for rows of fields. */
static void
try_cuts (Survey *self, const BwRows *rows, const char *format, const char *table_format)
{
  for (int width = 1; width <= MOST_WIDTH; width++)
    if (width == 1 || has_period (rows->pool, width))
      try_cut (self, rows, (BwCut){ BW_CUT_WIDTH, width }, format);
  for (const char *separator = ",;\t|"; *separator; separator++)
    if (holds (rows->pool, *separator))
      try_cut (self, rows, (BwCut){ BW_CUT_FIELDS, .separator = *separator }, table_format);
  try_cut (self, rows, (BwCut){ BW_CUT_SPACES }, format);
  if (self->given || holds (rows->pool, ':'))
    try_cut (self, rows, (BwCut){ BW_CUT_NAMES, .legend = self->given }, format);
  self->step++;
}

static const char *
find_code_format (const char *text)
{
  const char *start = text + strspn (text, " \t\n");

  if ((*start == '{' || *start == '[') && strchr ("{[\"", start[1 + strspn (start + 1, " \t\n")]))
    return "json";
  return strstr (text, "#include") || strstr (text, "#define") || strstr (text, "const int ")
                 || strstr (text, "const char")
             ? "c"
             : NULL;
}

static void
survey_code (Survey *self)
{
  const char *format = find_code_format (self->reader->data);

  for (BwCodeRows kind = BW_CODE_STRINGS; kind <= BW_CODE_LINES && !is_cancelled (self); kind++)
    {
      g_autoptr (BwRows) rows = bw_code_rows (self->reader->data, kind);

      if (kind == BW_CODE_STRINGS)
        try_cuts (self, rows, format, format);
      else
        try_cut (self, rows, (BwCut){ BW_CUT_CELLS }, format);
    }
  self->step++;
}

static void
survey_lines (Survey *self)
{
  g_autoptr (BwRows) rows = bw_rows_new ();

  bw_rows_add_lines (rows, self->reader->data, 1);
  try_cuts (self, rows, "grid", "csv");
}

/* Only a text that declares itself XML has to be well-formed. */
static gboolean
survey_xml (Survey *self, GError **error)
{
  const char *start = self->reader->data + strspn (self->reader->data, " \t\n");
  gboolean is_declared = g_str_has_prefix (start, "<?xml");
  g_autoptr (BwRows) texts =
      *start == '<' ? bw_xml_rows (self->reader, FALSE, is_declared ? error : NULL) : NULL;
  g_autoptr (BwRows) cells = texts ? bw_xml_rows (self->reader, TRUE, NULL) : NULL;

  if (cells)
    {
      try_cuts (self, texts, NULL, NULL);
      try_cut (self, cells, (BwCut){ BW_CUT_CELLS }, NULL);
    }
  return texts || !is_declared;
}

static BwFinding *
find_known_format (BwReader *reader, GError **error)
{
  BwFinding *finding = bw_tile_map_find_in_xml (reader, error);

  if (!finding && !*error)
    finding = bw_tile_map_find_in_json (reader, error);
  return finding || *error ? finding : bw_puzzlescript_find (reader->data);
}

static GPtrArray *
new_findings (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) bw_finding_free);
}

GPtrArray *
bw_list_findings (BwReader *reader, const BwLegend *given, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GPtrArray) open = new_findings ();
  g_autoptr (GPtrArray) findings = new_findings ();
  Survey self = { reader, given, { open, findings } };
  BwFinding *known = find_known_format (reader, &cause);

  if (known)
    g_ptr_array_add (findings, known);
  else if (!cause && survey_xml (&self, &cause))
    {
      survey_code (&self);
      survey_lines (&self);
    }
  if (cause)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (bw_progress_update (reader->progress, N_STEPS, N_STEPS, error))
    {
      g_ptr_array_extend_and_steal (findings, g_steal_pointer (&open));
      return g_steal_pointer (&findings);
    }
  return NULL;
}
