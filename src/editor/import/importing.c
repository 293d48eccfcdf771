#include "editor/import/importing.h"

#include <glib/gi18n-lib.h>

#include "render/image.h"
#include "render/skin.h"

enum
{
  LEVELS_OF_EVIDENCE = 20
};

typedef struct
{
  BwEditor *editor;
  GBytes *bytes;
  BwImportSource source;
} Search;

gboolean
bw_error_is_for_import (const GError *error)
{
  return g_error_matches (error, BW_ERROR, BW_ERROR_FOREIGN)
         || g_error_matches (error, BW_ERROR, BW_ERROR_NO_LEVEL);
}

/* A draft lacks a box or two. It is not paved with slots, nor has it only boxes that are placed. */
static gboolean
looks_misread (const BwLevel *level)
{
  guint counts[BW_N_STATES] = { 0 };
  g_autoptr (BwCheckResult) checks = level->kind->check (level);

  for (int i = 0; i < bw_map_area (level->map); i++)
    counts[bw_block_state (level->map->cells[i])]++;
  return bw_problems_first_error (checks->problems) && counts[BW_BOX0] + counts[BW_BOX1] > 0
         && (counts[BW_BOX0] == 0 || counts[BW_SLOT] > 2 * counts[BW_BOX0] + 2);
}

gboolean
bw_loaded_looks_misread (const BwLoaded *loaded)
{
  gboolean is_odd = loaded->format == &bw_format_sok || loaded->format == &bw_format_xsb;

  for (guint i = 0; is_odd && i < MIN (bw_collection_size (loaded->collection), LEVELS_OF_EVIDENCE);
       i++)
    is_odd = looks_misread (bw_collection_get (loaded->collection, i));
  return is_odd;
}

static GBytes *
read_file (const BwImportSource *source, BwProgress *progress, GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (source->file, progress->cancellable, error);
  BwBuffer buffer = { 0 };

  if (stream && bw_buffer_read (&buffer, G_INPUT_STREAM (stream), progress->cancellable, error))
    return g_bytes_new_take (buffer.data, buffer.size);
  g_free (buffer.data);
  g_prefix_error (error, "%s: ", source->name);
  return NULL;
}

/* One that shows no board is no failure, since the user can place the grid. A dropped skin is not
 * searched: its tiles would pass for a small level. */
static void
search_picture (Search *search, BwProgress *progress, GError **error)
{
  BwImportSource *source = &search->source;

  source->picture = bw_image_decode (search->bytes, source->name, BW_MOST_PICTURE_PIXELS, error);
  if (!source->picture)
    return;

  g_autoptr (BwSkin) skin =
      source->file ? bw_skin_new (search->bytes, source->name, 0, NULL) : NULL;

  source->looks_like_skin = skin != NULL;
  if (skin && source->way == BW_IMPORT_DROPPED)
    return;
  source->import = bw_import_picture (source->picture, source->name, NULL, progress, error);
  if (g_error_matches (*error, BW_ERROR, BW_ERROR_NO_LEVEL))
    g_clear_error (error);
}

static void
search_source (gpointer data, BwProgress *progress, GError **error)
{
  Search *search = data;

  if (!search->bytes && !(search->bytes = read_file (&search->source, progress, error)))
    return;
  if (bw_image_is_picture (g_bytes_get_data (search->bytes, NULL),
                           g_bytes_get_size (search->bytes)))
    search_picture (search, progress, error);
  else
    search->source.import =
        bw_import_bytes (search->bytes, search->source.name, NULL, progress, error);
}

static void
tell_failure (BwEditor *editor, const BwImportSource *source, const GError *error)
{
  if (!source->file)
    {
      bw_editor_notice (editor, error->message);
      return;
    }
  g_signal_emit_by_name (bw_editor_document (editor), "present");
  bw_document_tell (bw_editor_document (editor), _ ("Could Not Open the File"), error->message);
}

static void
finish (gpointer data, const GError *error)
{
  g_autofree Search *search = data;
  g_autoptr (BwEditor) editor = search->editor;
  BwDocument *document = bw_editor_document (editor);

  g_clear_pointer (&search->bytes, g_bytes_unref);
  if (bw_has_failed (error))
    tell_failure (editor, &search->source, error);
  if (error || bw_document_has_ended (document))
    {
      bw_import_source_clear (&search->source);
      return;
    }

  g_autoptr (BwImporter) importer = bw_importer_new (editor, search->source);

  g_signal_emit_by_name (document, "present");
  g_signal_emit_by_name (document, "import", importer);
}

static void
start (Search search)
{
  static const BwJobKind kind = { search_source, finish };
  g_autofree char *title = g_strdup_printf (_ ("Importing “%s”"), search.source.name);

  bw_document_run (bw_editor_document (search.editor), title, &kind,
                   g_memdup2 (&search, sizeof search));
}

void
bw_editor_import_file (BwEditor *self, GFile *file, BwImportWay way)
{
  start (
      (Search){ g_object_ref (self), NULL, { way, bw_file_dup_name (file), g_object_ref (file) } });
}

void
bw_editor_import_pasted (BwEditor *self, GBytes *bytes)
{
  start ((Search){
      g_object_ref (self), g_bytes_ref (bytes), { BW_IMPORT_ADDED, g_strdup (_ ("Clipboard")) } });
}
