#include "import/import.h"

#include <glib/gi18n-lib.h>

#include "boxes/field.h"
#include "core/kind.h"
#include "import/ordinary.h"
#include "import/text/text.h"
#include "render/image.h"

static BwImport *
new_import (const char *name)
{
  BwImport *import = g_new0 (BwImport, 1);

  g_atomic_ref_count_init (&import->refs);
  import->name = g_strdup (name);
  return import;
}

BwImport *
bw_import_ref (const BwImport *import)
{
  g_atomic_ref_count_inc (&((BwImport *) import)->refs);
  return (BwImport *) import;
}

static void
set_reading (BwImport *import, BwScan *scan, BwGuess *guess)
{
  g_clear_pointer (&import->scan, bw_scan_free);
  g_clear_pointer (&import->guess, bw_guess_free);
  import->scan = scan;
  import->guess = guess;
}

void
bw_import_unref (BwImport *import)
{
  if (!g_atomic_ref_count_dec (&import->refs))
    return;
  set_reading (import, NULL, NULL);
  g_clear_pointer (&import->picture, cairo_surface_destroy);
  g_clear_pointer (&import->ordinary, bw_collection_unref);
  g_free (import->encoding.name);
  g_free (import->name);
  g_free (import->text);
  g_free (import);
}

static BwImport *
fail_in (const char *name, GError **error)
{
  g_prefix_error (error, "%s: ", name);
  return NULL;
}

BwImport *
bw_import_picture (cairo_surface_t *picture, const char *name, const BwLattice *lattice,
                   BwProgress *progress, GError **error)
{
  BwSighting sighting = { 0 };

  if (!bw_picture_read (picture, lattice, &sighting, progress, error))
    return fail_in (name, error);

  BwImport *import = new_import (name);

  import->picture = cairo_surface_reference (picture);
  import->lattice = sighting.lattice;
  set_reading (import, sighting.scan, sighting.guess);
  return import;
}

/* For a scan whose symbols are cut already. */
static gboolean
apply_given (BwImport *import, const BwLegend *given, BwProgress *progress, GError **error)
{
  if (bw_scan_count_matches (import->scan, given) == 0)
    return bw_fail (error, BW_ERROR_NO_LEVEL,
                    _ ("No level was found: no grid has a symbol of the given legend"));
  bw_scan_state (import->scan, given);

  BwGuess *guess = bw_guess_anyway (import->scan, progress, error);

  if (guess)
    set_reading (import, g_steal_pointer (&import->scan), guess);
  return guess != NULL;
}

static BwImport *
import_picture (GBytes *bytes, const char *name, const BwLegend *given, BwProgress *progress,
                GError **error)
{
  cairo_surface_t *picture = bw_image_decode (bytes, name, BW_MOST_PICTURE_PIXELS, error);
  g_autoptr (BwImport) import =
      picture ? bw_import_picture (picture, name, NULL, progress, error) : NULL;

  g_clear_pointer (&picture, cairo_surface_destroy);
  if (import && given && !apply_given (import, given, progress, error))
    return fail_in (name, error);
  return g_steal_pointer (&import);
}

/* The grids that have one man, and as many boxes as slots. */
static guint
count_sound (const BwScan *scan, const BwRoles *roles)
{
  guint count = 0;

  for (guint i = 0; i < scan->grids->len; i++)
    {
      g_autoptr (BwMap) map = bw_roles_apply (roles, bw_scan_grid (scan, i)->cells);
      g_autoptr (BwField) field = bw_field_new (map);

      count += field->men == 1 && field->boxes > 0 && field->boxes == field->slots;
    }
  return count;
}

/* Another alphabet may have the standard's characters, in other roles. */
static gboolean
beats_ordinary (const BwTextReading *found, const BwImport *ordinary, guint sound,
                gboolean is_certain)
{
  guint found_sound = count_sound (found->scan, &found->guess->roles);

  if (found_sound != sound || sound == 0 || is_certain)
    return found_sound > sound;
  /* What is the same but for a wrapping, the ordinary reader reads better. */
  for (guint i = 1; i < found->scan->n_symbols; i++)
    if (strlen (found->scan->symbols[i].text) != 1)
      return !ordinary->is_whole;
  return !bw_roles_are_ordinary (found->scan, &found->guess->roles)
         || (!ordinary->is_whole && found->scan->grids->len > ordinary->scan->grids->len);
}

static void
take_found (BwImport *import, const BwTextReading *found)
{
  g_clear_pointer (&import->ordinary, bw_collection_unref);
  import->is_whole = FALSE;
  set_reading (import, found->scan, found->guess);
  if (import->encoding.damaged_line > 0)
    g_ptr_array_add (
        import->guess->doubts,
        g_strdup_printf (_ ("Bytes that are not valid text were replaced, the first of "
                            "them on line %u"),
                         import->encoding.damaged_line));
}

static void
take_ordinary (BwImport *import, const BwLoaded *loaded)
{
  BwScan *scan = bw_ordinary_scan (loaded);

  set_reading (import, scan, bw_ordinary_guess (loaded, scan));
  import->ordinary = bw_collection_ref (loaded->collection);
  import->ordinary_format = loaded->format;
  import->is_whole =
      bw_loaded_is_whole (loaded) && scan->grids->len == bw_collection_size (loaded->collection);
}

/* Improves on what the ordinary reader gave, if it can. */
static gboolean
reconsider (BwImport *import, const BwLoaded *loaded, BwReader *reader, const BwLegend *given,
            GError **error)
{
  gboolean is_certain = bw_ordinary_is_certain (loaded, import->name);
  guint sound = count_sound (import->scan, &import->guess->roles);
  gboolean is_settled = loaded->format->storage != BW_STORAGE_TEXT
                        || (is_certain && import->is_whole && sound > 0 && !given);
  BwTextReading found = { 0 };

  if (!is_settled && bw_text_read (reader, given, &found, NULL))
    {
      if (given || beats_ordinary (&found, import, sound, is_certain))
        {
          take_found (import, &found);
          return TRUE;
        }
      if (!is_certain && bw_roles_are_ordinary (found.scan, &found.guess->roles))
        bw_ordinary_respell (import->scan, bw_scan_legend (found.scan, &found.guess->roles));
      bw_scan_free (found.scan);
      bw_guess_free (found.guess);
    }
  if (import->scan->grids->len == 0)
    return bw_fail (error, BW_ERROR_NO_LEVEL, _ ("There is no box level"));
  if (!given && loaded->format->storage == BW_STORAGE_TEXT
      && !bw_ordinary_has_puzzle (import->scan))
    return bw_fail (error, BW_ERROR_NO_LEVEL,
                    _ ("No level was found: under no legend do walls enclose a man, boxes and "
                       "slots"));
  return bw_progress_update (reader->progress, 1, 1, error)
         && (!given || apply_given (import, given, reader->progress, error));
}

static gboolean
is_final (const GError *refusal)
{
  return refusal->domain != BW_ERROR || refusal->code == BW_ERROR_OTHER_GAME
         || refusal->code == BW_ERROR_VERSION;
}

static gboolean
find_levels (BwImport *import, BwReader *reader, const BwLegend *given, const GError *refusal,
             GError **error)
{
  g_autoptr (GError) cause = NULL;
  BwTextReading found = { 0 };

  if (!is_final (refusal) && import->text && bw_text_read (reader, given, &found, &cause))
    {
      take_found (import, &found);
      return TRUE;
    }

  /* Where the ordinary reader knew the file, it knows better what is wrong with it. */
  gboolean is_unknown = refusal->code == BW_ERROR_NO_LEVEL || refusal->code == BW_ERROR_FOREIGN;

  g_propagate_error (
      error,
      g_error_copy (cause && (is_unknown || cause->code != BW_ERROR_NO_LEVEL) ? cause : refusal));
  return FALSE;
}

static void
decode (BwImport *import, GBytes *bytes, const char *encoding)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  if (size > BW_MAX_FILE_SIZE)
    return;

  BwBuffer buffer = { g_string_free (g_string_new_len (data, size), FALSE), size };

  if (bw_load_text (&buffer, import->name, &(BwLoadOptions){ .encoding = encoding },
                    &import->encoding, NULL))
    import->text = g_steal_pointer (&buffer.data);
  g_free (buffer.data);
}

static BwImport *
import_text (GBytes *bytes, const char *name, const char *encoding, const BwLegend *given,
             BwProgress *progress, GError **error)
{
  g_autoptr (BwImport) import = new_import (name);
  g_autoptr (GError) refusal = NULL;
  g_autoptr (BwLoaded) loaded =
      bw_load_data (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), name,
                    &(BwLoadOptions){ .encoding = encoding, .progress = progress }, &refusal);

  if (loaded && loaded->format->storage == BW_STORAGE_BINARY)
    import->text = g_strdup ("");
  else
    decode (import, bytes, encoding);

  BwReader reader = { name, import->text, import->text ? strlen (import->text) : 0, progress };

  if (!loaded)
    return find_levels (import, &reader, given, refusal, error) ? g_steal_pointer (&import) : NULL;
  take_ordinary (import, loaded);
  return reconsider (import, loaded, &reader, given, error) ? g_steal_pointer (&import)
                                                            : fail_in (name, error);
}

BwImport *
bw_import_bytes (GBytes *bytes, const char *name, const char *encoding, const BwLegend *given,
                 BwProgress *progress, GError **error)
{
  given = given && !bw_legend_is_empty (given) ? given : NULL;
  return bw_image_is_picture (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
             ? import_picture (bytes, name, given, progress, error)
             : import_text (bytes, name, encoding, given, progress, error);
}

BwImport *
bw_import_stream (GInputStream *stream, const char *name, const char *encoding,
                  const BwLegend *given, BwProgress *progress, GError **error)
{
  BwBuffer buffer = { 0 };
  gboolean is_read =
      bw_buffer_read (&buffer, stream, progress ? progress->cancellable : NULL, error);
  g_autoptr (GBytes) bytes = g_bytes_new_take (buffer.data, buffer.size);

  return is_read ? bw_import_bytes (bytes, name, encoding, given, progress, error)
                 : fail_in (name, error);
}

/* Floor that the man can reach is no margin, though no wall is around it. */
static BwMap *
cut_margins (const BwMap *cells, const BwRoles *roles)
{
  g_autoptr (BwMap) map = bw_roles_apply (roles, cells);
  g_autoptr (BwMap) kept = bw_map_copy (map);
  g_autoptr (BwField) field = bw_field_new (map);

  for (int i = 0; field->men > 0 && i < bw_map_area (map); i++)
    kept->cells[i] |= field->area[bw_field_index (field, bw_map_point (map, i))]
                      && roles->of[cells->cells[i]] != BW_OUTSIDE;

  BwRect content = bw_map_content (kept);

  return content.width > 0 ? bw_map_reframe (map, content) : g_steal_pointer (&map);
}

static gboolean
is_blank (const char *symbol)
{
  return symbol[strspn (symbol, " \t")] == '\0';
}

/* Those of the grid's symbols that the legend writes as another one. */
static void
note_merged_symbols (BwLevel *level, const BwScan *scan, const BwGrid *grid, const BwRoles *roles,
                     const BwLegend *legend)
{
  gboolean is_used[BW_MOST_SYMBOLS] = { FALSE };
  const char *merged[BW_MOST_SYMBOLS] = { NULL };
  guint count = 0;

  for (int i = 0; i < bw_map_area (grid->cells); i++)
    is_used[grid->cells->cells[i]] = TRUE;
  for (guint i = 1; i < scan->n_symbols; i++)
    if (is_used[i] && roles->of[i] < BW_N_ROLES)
      {
        const char *own = scan->symbols[i].text;
        const char *written = legend->symbols[roles->of[i]];
        /* Two tiles that the source itself calls walls differ only in their looks. */
        gboolean are_stated =
            scan->symbols[i].stated == roles->of[i]
            && scan->symbols[bw_scan_find_symbol (scan, written)].stated == roles->of[i];

        if (!g_str_equal (own, written) && !are_stated && !(is_blank (own) && is_blank (written)))
          merged[count++] = own;
      }
  if (count > 0)
    bw_texts_add_merged_symbols (&level->texts, merged);
}

GPtrArray *
bw_import_dup_levels (const BwImport *import, const BwRoles *roles)
{
  g_autoptr (GPtrArray) originals =
      import->ordinary ? bw_collection_dup_levels (import->ordinary) : NULL;
  GPtrArray *levels = bw_levels_new ();
  BwLegend legend = bw_scan_legend (import->scan, roles);

  for (guint i = 0; originals && i < originals->len; i++)
    if (((const BwLevel *) originals->pdata[i])->kind == &bw_box_kind)
      {
        g_autoptr (BwMap) map =
            bw_roles_apply (roles, bw_scan_grid (import->scan, levels->len)->cells);
        BwLevel *level = bw_level_duplicate (originals->pdata[i]);

        bw_level_set_map (level, map);
        g_ptr_array_add (levels, level);
      }
  while (levels->len < import->scan->grids->len)
    {
      const BwGrid *grid = bw_scan_grid (import->scan, levels->len);
      g_autoptr (BwMap) map = cut_margins (grid->cells, roles);
      BwLevel *level = bw_level_new (&bw_box_kind, map);

      bw_texts_set (&level->texts, BW_TEXT_TITLE, grid->title ? grid->title : "");
      if (!import->picture)
        note_merged_symbols (level, import->scan, grid, roles, &legend);
      g_ptr_array_add (levels, level);
    }
  return levels;
}
