#include "editor/exporting.h"

#include <glib/gi18n-lib.h>

#include "editor/saving.h"
#include "editor/workspace.h"
#include "formats/replace-file.h"
#include "formats/save.h"

typedef struct
{
  BwDocument *document;
  BwExportChoice choice;
  BwSkin *skin; /* holds the choice's */
  BwCollection *snapshot;
  GArray *indices;
  char *name;
  GFile *file;          /* with several files, the others lie beside it */
  GPtrArray *guarded;   /* the GFiles that no export may replace */
  gboolean may_replace; /* other files that exist */
  char *remarks;
} Export;

static void start (Export *export);

static void
export_free (Export *export)
{
  g_object_unref (export->document);
  bw_collection_unref (export->snapshot);
  g_clear_pointer (&export->skin, bw_skin_unref);
  g_array_unref (export->indices);
  g_clear_object (&export->file);
  g_clear_pointer (&export->guarded, g_ptr_array_unref);
  g_free (export->name);
  g_free (export->remarks);
  g_free (export);
}

static gboolean
has_several_files (const Export *export)
{
  return export->choice.picture && export->choice.picture->make_files;
}

static gboolean
may_write (const Export *export, GFile *file, GError **error)
{
  g_autofree char *name = bw_file_dup_name (file);

  if (g_ptr_array_find_with_equal_func (export->guarded, file, (GEqualFunc) bw_file_is_same, NULL))
    g_set_error (error, BW_ERROR, BW_ERROR_REFUSED,
                 _ ("“%s” is open, or was not read whole, so an export must not replace it. Choose "
                    "another name."),
                 name);
  else if (!export->may_replace && g_file_query_exists (file, NULL))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 _ ("The folder already holds “%s”. Exporting replaces it, and any other file with "
                    "the name of an exported one."),
                 name);
  return *error == NULL;
}

static GBytes *
make_bytes (Export *export, const BwSheetLevels *levels, GError **error)
{
  const BwExportChoice *choice = &export->choice;

  if (choice->picture)
    return choice->picture->draw (levels, BW_DEFAULT_TILE_SIZE, error);

  g_autoptr (BwCollection) picked = bw_collection_pick (export->snapshot, export->indices);
  g_auto (GStrv) remarks = bw_export_remarks (picked, choice->format);

  export->remarks = g_strjoinv (" ", remarks);
  return bw_save_to_bytes (picked, choice->format, choice->encoding, levels->progress, error);
}

/* Looks at all of them before it writes the first. */
static void
write_several (const Export *export, const BwSheetLevels *levels, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (export->file);
  g_autoptr (GPtrArray) files =
      export->choice.picture->make_files (levels, export->name, BW_DEFAULT_TILE_SIZE, error);

  for (guint i = 0; !*error && i < 2 * files->len; i++)
    {
      const BwExportFile *made = files->pdata[i < files->len ? i : i - files->len];
      g_autoptr (GFile) file = g_file_get_child (folder, made->name);

      if (i < files->len)
        may_write (export, file, error);
      else if (bw_progress_update (levels->progress, i - files->len, files->len, error))
        bw_replace_file (file, made->bytes, levels->progress->cancellable, error);
    }
}

static void
write_files (gpointer data, BwProgress *progress, GError **error)
{
  Export *export = data;
  BwSheetLevels levels = { export->snapshot, export->indices, progress, export->skin };
  g_autoptr (GBytes) bytes = NULL;

  if (has_several_files (export))
    write_several (export, &levels, error);
  else if (may_write (export, export->file, error) && (bytes = make_bytes (export, &levels, error)))
    bw_replace_file (export->file, bytes, progress->cancellable, error);
}

static void
on_answer (const char *id, gpointer data)
{
  Export *export = data;

  export->may_replace = TRUE;
  if (g_str_equal (id, "replace"))
    start (export);
  else
    export_free (export);
}

static void
finish (gpointer data, const GError *error)
{
  Export *export = data;
  g_autofree char *name = bw_file_dup_name (export->file);
  g_autofree char *heading =
      g_strdup_printf (error ? _ ("Could Not Export “%s”") : _ ("Exported “%s”."), name);
  g_autofree char *news = g_strjoin (" ", heading, export->remarks, NULL);

  if (error && g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS) && !export->may_replace)
    {
      bw_document_ask (export->document,
                       (BwQuestion){ _ ("Replace Files?"),
                                     error->message,
                                     { { "cancel", _ ("_Cancel") },
                                       { "replace", _ ("_Replace"), BW_DESTRUCTIVE } },
                                     on_answer,
                                     export });
      return;
    }
  if (!error)
    bw_document_notice (export->document, g_strchomp (news));
  else if (bw_has_failed (error))
    bw_document_tell (export->document, heading, error->message);
  export_free (export);
}

static void
start (Export *export)
{
  static const BwJobKind kind = { write_files, finish, .writes = TRUE };
  g_autofree char *name = bw_file_dup_name (export->file);
  g_autofree char *title = g_strdup_printf (_ ("Exporting “%s”"), name);
  g_autoptr (GList) damaged = g_hash_table_get_keys (bw_document_damaged_files (export->document));

  g_clear_pointer (&export->guarded, g_ptr_array_unref);
  export->guarded = bw_workspace_dup_files ();
  for (const GList *link = damaged; link; link = link->next)
    g_ptr_array_add (export->guarded, g_object_ref (link->data));
  bw_document_run (export->document, title, &kind, export);
}

static void choose (Export *export);

static void
use_file (Export *export, GFile *file)
{
  g_free (export->name);
  export->name = g_file_get_basename (file);

  BwExportChoice typed = { bw_format_by_extension (export->name),
                           bw_picture_format_by_extension (export->name), export->choice.encoding };

  /* As in a save, an extension that the user typed says what they want. */
  if (typed.format || typed.picture)
    export->choice = typed;
  if (has_several_files (export))
    {
      choose (export);
      return;
    }
  /* The file dialog has asked already. */
  export->may_replace = TRUE;
  export->file = g_object_ref (file);
  start (export);
}

static void
on_chosen (GFile *file, gpointer data)
{
  Export *export = data;

  if (!file)
    export_free (export);
  else if (!has_several_files (export))
    use_file (export, file);
  else
    {
      export->file = g_file_get_child (file, export->name);
      start (export);
    }
}

/* In a sandbox, a chosen file gives no right to write beside it. */
static void
choose (Export *export)
{
  BwFileRequest file = { BW_CHOOSE_TO_SAVE, _ ("Export"), on_chosen, export, export->name };
  BwFileRequest folder = { BW_CHOOSE_FOLDER, _ ("Export to Folder"), on_chosen, export };

  bw_document_choose_file (export->document, has_several_files (export) ? folder : file);
}

static gboolean
has_name (gconstpointer file, gconstpointer name)
{
  g_autofree char *own = bw_file_dup_name ((GFile *) file);

  return g_ascii_strcasecmp (own, name) == 0;
}

/* Never that of an open file, in whatever folder: the portal does not tell where that lies. */
static char *
suggest_name (BwDocument *document, const char *extension)
{
  g_autoptr (GPtrArray) open = bw_workspace_dup_files ();
  g_autofree char *stem = bw_document_dup_stem (document);
  g_autoptr (GString) name = g_string_new (NULL);

  g_string_printf (name, "%s.%s", stem, extension);
  for (gsize end = strlen (stem);
       g_ptr_array_find_with_equal_func (open, name->str, has_name, NULL);)
    g_string_insert (name, (gssize) end, "-export");
  return g_string_free (g_steal_pointer (&name), FALSE);
}

static GArray *
dup_indices (BwEditor *editor, const BwExportChoice *choice)
{
  const BwCollection *collection = bw_document_read (bw_editor_document (editor));

  if (!choice->picked_only)
    return bw_indices_new (0, bw_collection_size (collection));
  return bw_editor_picked (editor)->len > 0 ? g_array_copy ((GArray *) bw_editor_picked (editor))
                                            : bw_indices_new (bw_editor_index (editor), 1);
}

void
bw_editor_export (BwEditor *self, const BwExportChoice *choice)
{
  BwDocument *document = bw_editor_document (self);
  Export *export = g_new (Export, 1);

  *export = (Export){ g_object_ref (document),
                      *choice,
                      choice->skin ? bw_skin_ref (choice->skin) : NULL,
                      bw_collection_ref (bw_document_read (document)),
                      dup_indices (self, choice),
                      suggest_name (document, choice->picture ? choice->picture->extension
                                                              : choice->format->extensions[0]) };
  choose (export);
}

char *
bw_editor_describe_export (BwEditor *self, const BwExportChoice *choice)
{
  g_autoptr (GArray) indices = dup_indices (self, choice);
  g_autoptr (BwCollection) levels = bw_collection_pick (bw_editor_collection (self), indices);
  g_autofree char *losses = bw_loss_dup_text (
      choice->format ? bw_format_losses (choice->format, levels) : BW_LOSS_NONE, "\n");
  g_autofree char *unsolvable = bw_findings_dup_warning (bw_editor_results (self)->study.findings,
                                                         bw_editor_collection (self), indices);

  return g_strstrip (g_strjoin ("\n", losses, unsolvable, NULL));
}
