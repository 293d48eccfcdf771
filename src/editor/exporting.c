#include "editor/exporting.h"

#include <glib/gi18n-lib.h>

#include "editor/saving.h"
#include "editor/workspace.h"
#include "formats/replace-file.h"

typedef struct
{
  BwDocument *document;
  BwExportContent *content;
  char *name;
  GFile *file;          /* with several files, the others lie beside it */
  GPtrArray *guarded;   /* the GFiles that no export may replace */
  gboolean may_replace; /* other files that exist */
  char *remarks;
} Export;

/* A document's last export. Where it went is not for the project to keep: one from someone else
 * could then name any file to replace. */
typedef struct
{
  GFile *file;
  gboolean is_written;
} Last;

static void start (Export *export);

static void
last_free (gpointer data)
{
  Last *last = data;

  g_object_unref (last->file);
  g_free (last);
}

static void
export_free (Export *export)
{
  g_object_unref (export->document);
  bw_export_content_free (export->content);
  g_clear_object (&export->file);
  g_clear_pointer (&export->guarded, g_ptr_array_unref);
  g_free (export->name);
  g_free (export->remarks);
  g_free (export);
}

static gboolean
has_several_files (const Export *export)
{
  return bw_export_choice_has_several_files (&export->content->choice);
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

/* Looks at all of them before it writes the first. */
static void
write_several (const Export *export, BwProgress *progress, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (export->file);
  g_autoptr (GPtrArray) files =
      bw_export_content_files (export->content, export->name, progress, error);

  for (guint i = 0; !*error && i < files->len; i++)
    {
      const BwExportFile *made = files->pdata[i];
      g_autoptr (GFile) file = g_file_get_child (folder, made->name);

      may_write (export, file, error);
    }
  if (!*error)
    bw_export_files_write (files, folder, progress, NULL, error);
}

static void
write_files (gpointer data, BwProgress *progress, GError **error)
{
  Export *export = data;
  g_autoptr (GBytes) bytes = NULL;

  if (has_several_files (export))
    write_several (export, progress, error);
  else if (may_write (export, export->file, error)
           && (bytes = bw_export_content_bytes (export->content, progress, error)))
    bw_replace_file (export->file, bytes, progress->cancellable, error);
  if (!*error)
    export->remarks = bw_export_content_dup_remarks (export->content);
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
  Last *last = g_object_get_data (G_OBJECT (export->document), BW_LAST_EXPORT);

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
  if (!error && last && g_file_equal (last->file, export->file))
    last->is_written = TRUE;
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

static void
remember (const Export *export)
{
  GObject *document = G_OBJECT (export->document);

  if (!export->content->choice.is_remembered)
    return;

  Last last = { g_object_ref (export->file) };

  g_object_set_data_full (document, BW_LAST_EXPORT, g_memdup2 (&last, sizeof last), last_free);
  g_object_set_data_full (document, BW_EXPORT_SETTINGS,
                          bw_export_choice_to_text (&export->content->choice), g_free);
}

static void
ask_about_imported (Export *export)
{
  g_autofree char *heading = g_strdup_printf (_ ("Replace All of “%s”?"), export->name);

  bw_document_ask (
      export->document,
      (BwQuestion){ heading,
                    _ ("Only the levels are written. Whatever else the imported file "
                       "holds, such as code or comments, will be lost."),
                    { { "cancel", _ ("_Cancel") }, { "replace", _ ("_Replace"), BW_DESTRUCTIVE } },
                    on_answer,
                    export });
}

static void choose (Export *export);

static void
use_file (Export *export, GFile *file)
{
  BwExportChoice *choice = &export->content->choice;
  gboolean was_for_others = bw_export_choice_is_for_others (choice);

  g_free (export->name);
  export->name = g_file_get_basename (file);
  /* As in a save, an extension that the user typed says what they want. */
  bw_export_choice_follow_name (choice, export->name);
  if (choice->is_remembered && !was_for_others && bw_export_choice_is_for_others (choice))
    choice->strip |= BW_STRIP_SOLUTIONS;
  if (has_several_files (export))
    {
      choose (export);
      return;
    }
  export->file = g_object_ref (file);
  remember (export);
  if (bw_document_was_imported_from (export->document, file))
    {
      ask_about_imported (export);
      return;
    }
  /* The file dialog has asked already. */
  export->may_replace = TRUE;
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
      remember (export);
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
  const BwCollection *collection = bw_editor_collection (editor);

  if (!choice->picked_only)
    return bw_indices_new (0, bw_collection_size (collection));
  return bw_editor_picked (editor)->len > 0 ? g_array_copy ((GArray *) bw_editor_picked (editor))
                                            : bw_indices_new (bw_editor_index (editor), 1);
}

BwExportContent *
bw_editor_dup_export_content (BwEditor *self, const BwExportChoice *choice)
{
  return bw_export_content_new (choice, bw_editor_collection (self), dup_indices (self, choice));
}

static Export *
export_new (BwEditor *editor, const BwExportChoice *choice)
{
  Export *export = g_new0 (Export, 1);

  export->document = g_object_ref (bw_editor_document (editor));
  bw_document_read (export->document);
  export->content = bw_editor_dup_export_content (editor, choice);
  return export;
}

void
bw_editor_export (BwEditor *self, const BwExportChoice *choice)
{
  Export *export = export_new (self, choice);

  export->name = suggest_name (export->document, bw_export_choice_extension (choice));
  choose (export);
}

static const Last *
find_last (BwEditor *editor)
{
  return g_object_get_data (G_OBJECT (bw_editor_document (editor)), BW_LAST_EXPORT);
}

BwExportChoice
bw_editor_last_export (BwEditor *self)
{
  const char *settings =
      g_object_get_data (G_OBJECT (bw_editor_document (self)), BW_EXPORT_SETTINGS);

  return bw_export_choice_from_text (settings ? settings
                                              : bw_editor_collection (self)->export_settings);
}

void
bw_editor_suggest_export (BwEditor *self, GFile *file, const char *format, const BwLegend *legend)
{
  BwExportChoice choice = bw_editor_last_export (self);
  gboolean has_exported = find_last (self) || bw_editor_collection (self)->export_settings;
  const BwGameFormat *game = bw_game_format_by_name (format ? format : "grid");
  g_autofree char *name = g_strconcat (".", game ? game->extension : format, NULL);

  if (file)
    g_object_set_data_full (G_OBJECT (bw_editor_document (self)), BW_IMPORTED_FILE,
                            g_object_ref (file), g_object_unref);
  if (has_exported && choice.game)
    return;
  if (!has_exported)
    bw_export_choice_follow_name (&choice, name);
  choice.legend = *legend;
  g_object_set_data_full (G_OBJECT (bw_editor_document (self)), BW_EXPORT_SETTINGS,
                          bw_export_choice_to_text (&choice), g_free);
}

gboolean
bw_editor_export_again (BwEditor *self, const BwSkin *skin)
{
  const Last *last = find_last (self);
  BwExportChoice choice = bw_editor_last_export (self);

  choice.skin = skin;
  if (last && last->is_written)
    {
      Export *export = export_new (self, &choice);

      export->file = g_object_ref (last->file);
      export->name = g_file_get_basename (last->file);
      export->may_replace = TRUE;
      start (export);
    }
  else if (last || bw_editor_collection (self)->export_settings)
    bw_editor_export (self, &choice);
  else
    return FALSE;
  return TRUE;
}

char *
bw_editor_describe_export (BwEditor *self, const BwExportChoice *choice)
{
  g_autoptr (BwExportContent) content = bw_editor_dup_export_content (self, choice);
  g_autofree char *losses = bw_export_content_dup_losses (content);
  g_autofree char *unsolvable = bw_findings_dup_warning (bw_editor_results (self)->study.findings,
                                                         content->snapshot, content->indices);

  return g_strstrip (g_strjoin ("\n", losses, unsolvable, NULL));
}
