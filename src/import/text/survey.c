#include "import/text/survey.h"

#include <string.h>

#include "import/text/code/pieces.h"
#include "import/text/fold.h"
#include "import/text/key.h"
#include "import/text/layers.h"
#include "import/text/puzzlescript.h"
#include "import/text/rooms.h"
#include "import/text/sieve.h"
#include "import/text/words.h"
#include "import/tiled/tile-map.h"

enum
{
  MOST_OF_A_KIND = 8, /* findings with rooms, and with none */
  MOST_WIDTH = 8,
  MOST_OPEN_SYMBOLS = 16,           /* of grids that have no rooms */
  THOROUGH_SIZE = 16 * BW_MEBIBYTE, /* of all rows that are cut, before only usual cuts are tried */
  N_STEPS = 6
};

typedef struct
{
  BwReader *reader;
  const BwLegend *given;
  GPtrArray *findings[2]; /* those with no room, and those with some; the best first */
  BwLegend key;
  guint64 cut_size;
  guint step;
} Survey;

/* Where a table comes from. */
typedef struct
{
  const BwRows *rows;
  const char *format;
  int strain;
  gboolean needs_walls; /* the reading is so free that nothing else can vouch for it */
  gboolean has_unsure_axes;
} Origin;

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
is_likelier (const BwGridSet *a, const BwGridSet *b)
{
  if (a->n_enclosed != b->n_enclosed)
    return a->n_enclosed > b->n_enclosed;
  if (a->scan->n_symbols != b->scan->n_symbols)
    return a->scan->n_symbols < b->scan->n_symbols;
  if (a->scan->grids->len != b->scan->grids->len || a->scan->grids->len == 0)
    return a->scan->grids->len > b->scan->grids->len;
  return bw_scan_grid (a->scan, 0)->line == bw_scan_grid (b->scan, 0)->line
         && a->n_cells < b->n_cells;
}

static gboolean
is_known (Survey *self, BwGridSet *finding)
{
  for (guint kind = 0; kind < G_N_ELEMENTS (self->findings); kind++)
    for (guint i = 0; i < self->findings[kind]->len; i++)
      {
        BwGridSet *other = self->findings[kind]->pdata[i];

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

/* By the source's constants or its key, or by symbols that are words themselves. */
static void
state_roles (BwScan *scan, const BwLegend *constants, const BwLegend *key)
{
  for (guint i = 1; i < scan->n_symbols; i++)
    scan->symbols[i].stated = bw_traits_role (bw_name_traits (scan->symbols[i].text));
  gboolean has_constants = *constants->symbols[BW_WALL] && *constants->symbols[BW_BOX0]
                           && bw_scan_count_matches (scan, constants) > 1;

  if (has_constants || bw_scan_count_matches (scan, key) > 1)
    bw_scan_state (scan, has_constants ? constants : key);
}

/* Another cut has the same grid without them. */
static gboolean
keeps_commas (const BwScan *scan)
{
  guint count = 0;

  for (guint i = 1; i < scan->n_symbols; i++)
    count += g_str_has_suffix (scan->symbols[i].text, ",");
  return count > 2 && count * 2 >= scan->n_symbols;
}

static void
offer (Survey *self, BwGridSet *found, Origin origin)
{
  g_autoptr (BwGridSet) finding = found;
  GPtrArray *findings = self->findings[finding->n_enclosed > 0];
  guint place = 0;

  if ((finding->scan->grids->len == 0 && !finding->excess)
      || (finding->n_enclosed == 0 && finding->scan->n_symbols > MOST_OPEN_SYMBOLS)
      || keeps_commas (finding->scan) || is_known (self, finding))
    return;
  finding->scan->format = origin.format;
  finding->strain = origin.strain;
  finding->has_unsure_axes = origin.has_unsure_axes;
  state_roles (finding->scan, &origin.rows->legend, &self->key);
  while (place < findings->len && !is_likelier (finding, findings->pdata[place]))
    place++;
  g_ptr_array_insert (findings, place, g_steal_pointer (&finding));
  g_ptr_array_set_size (findings, MIN (findings->len, MOST_OF_A_KIND));
}

static void
sieve_table (Survey *self, const BwTable *table, Origin origin)
{
  if (table->strips->len < BW_LEAST_SIDE)
    return;

  g_auto (BwTally) tally = bw_tally_make (table);
  BwCell walls[BW_MOST_WALLS];

  for (guint i = 0, count = bw_find_walls (table, &tally, walls); i < count; i++)
    {
      g_autoptr (GArray) rooms = bw_find_rooms (table, &tally, walls[i]);

      if (rooms->len > 0)
        offer (self, bw_sieve (table, origin.rows, walls[i], rooms), origin);
    }
  if (!origin.needs_walls || self->given)
    offer (self, bw_sieve (table, origin.rows, 0, NULL), origin);
}

/* No format for games writes these. */
static void
sieve_overlays (Survey *self, const BwTable *table, const BwRows *rows)
{
  g_autoptr (GPtrArray) stacked = bw_table_stack_layers (table);
  g_autoptr (GPtrArray) placed = bw_table_place_pieces (table, rows);

  for (guint i = 0; i < stacked->len; i++)
    sieve_table (self, stacked->pdata[i], (Origin){ rows });
  for (guint i = 0; i < placed->len; i++)
    sieve_table (self, placed->pdata[i], (Origin){ rows, .has_unsure_axes = placed->len > 1 });
}

static gboolean
is_cancelled (const Survey *self)
{
  return !bw_progress_update (self->reader->progress, self->step, N_STEPS, NULL);
}

/* All that the formats for games write. */
static gboolean
is_usual (BwCut cut)
{
  return cut.kind == BW_CUT_CELLS || cut.kind == BW_CUT_SPACES || cut.separator == ','
         || (cut.kind == BW_CUT_WIDTH && cut.width <= 2);
}

static void
try_cut (Survey *self, const BwRows *rows, BwCut cut, const char *format)
{
  if (is_cancelled (self) || (self->cut_size > THOROUGH_SIZE && !is_usual (cut)))
    return;
  self->cut_size += rows->pool->len;

  g_autoptr (BwTable) table = bw_table_cut (rows, cut);

  sieve_table (self, table, (Origin){ rows, format, cut.width > 2, cut.width > 1 });
  if (cut.width > 2)
    return;

  g_autoptr (BwTable) folded = bw_table_fold (table, rows);

  sieve_table (self, folded, (Origin){ rows, format, cut.width > 1, cut.kind != BW_CUT_CELLS });
  if (cut.width < 2)
    sieve_overlays (self, table, rows);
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

/* As in "WWWwww". */
static gboolean
mixes_cases (const GString *pool)
{
  guint count = 0;

  for (const char *at = pool->str; at + 4 < pool->str + pool->len; at++)
    count += g_ascii_isalpha (*at) && at[1] == (*at ^ 0x20) && at[2] == at[1] && at[3] == at[1];
  return count >= BW_LEAST_SIDE;
}

static gboolean
has_spaces_among_wide (const GString *pool)
{
  for (const char *at = pool->str + 1; at + 2 < pool->str + pool->len; at++)
    if ((guchar) at[-1] >= 0x80 && at[0] == ' ' && at[1] == ' '
        && g_unichar_iswide_cjk (g_utf8_get_char (at + 2)))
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
  if (mixes_cases (rows->pool))
    try_cut (self, rows, (BwCut){ BW_CUT_WIDTH, 1, .ignores_case = TRUE }, format);
  if (has_spaces_among_wide (rows->pool))
    try_cut (self, rows, (BwCut){ BW_CUT_WIDTH, 1, .pairs_spaces = TRUE }, format);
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

static gboolean
has_closed_all (const Survey *self)
{
  const BwGridSet *best = self->findings[TRUE]->len > 0 ? self->findings[TRUE]->pdata[0] : NULL;

  return best && best->n_enclosed == best->scan->grids->len;
}

/* Pasting may put an empty line after each row. Then only walls part the levels. */
static void
survey_joined_lines (Survey *self, BwRows *rows)
{
  static const BwCut cuts[] = { { BW_CUT_WIDTH, 1 },
                                { BW_CUT_SPACES },
                                { BW_CUT_FIELDS, 0, ',' },
                                { BW_CUT_FIELDS, 0, ';' },
                                { BW_CUT_FIELDS, 0, '\t' } };

  for (guint i = 1; i < rows->rows->len; i++)
    bw_rows_get (rows, i)->is_first =
        bw_rows_get (rows, i)->line > bw_rows_get (rows, i - 1)->line + 2;
  for (gsize i = 0; i < G_N_ELEMENTS (cuts) && self->cut_size <= THOROUGH_SIZE; i++)
    {
      g_autoptr (BwTable) table = bw_table_cut (rows, cuts[i]);

      sieve_table (self, table,
                   (Origin){ rows, cuts[i].separator ? "csv" : "grid", .needs_walls = TRUE });
    }
}

static void
survey_lines (Survey *self)
{
  g_autoptr (BwRows) rows = bw_rows_new ();

  bw_rows_add_lines (rows, self->reader->data, 1);
  try_cuts (self, rows, "grid", "csv");
  if (!has_closed_all (self) && !is_cancelled (self))
    survey_joined_lines (self, rows);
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

static BwGridSet *
find_known_format (BwReader *reader, GError **error)
{
  BwGridSet *finding = bw_tile_map_find_in_xml (reader, error);

  if (!finding && !*error)
    finding = bw_tile_map_find_in_json (reader, error);
  return finding || *error ? finding : bw_puzzlescript_find (reader->data);
}

static GPtrArray *
new_findings (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) bw_grid_set_free);
}

GPtrArray *
bw_list_findings (BwReader *reader, const BwLegend *given, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GPtrArray) open = new_findings ();
  g_autoptr (GPtrArray) findings = new_findings ();
  Survey self = { reader, given, { open, findings }, bw_find_key (reader->data) };
  BwGridSet *known = find_known_format (reader, &cause);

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
