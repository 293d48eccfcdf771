#include "editor/saving.h"

#include <glib/gi18n-lib.h>

#include "editor/workspace.h"
#include "formats/replace-file.h"
#include "formats/save.h"

/* One save, from its first question to its result. */
typedef struct
{
  BwDocument *document;
  gboolean then_close;
  BwStore store; /* its etag is the one expected, and then the new one */
  BwCollection *snapshot;
  BwCollection *written; /* the same, with the settings of the last export */
  BwLoss losses;
  gboolean may_overwrite; /* whatever is in the file by now */
  gboolean may_drop_damage;
} Save;

static void choose_file (Save *save, const BwFormat *format);
static void check (Save *save);
static void start (Save *save);

static Save *
save_new (BwDocument *document, gboolean then_close)
{
  Save save = { g_object_ref (document), then_close, bw_store_copy (bw_document_store (document)) };

  bw_document_read (document);
  g_signal_emit_by_name (document, "saving");
  return g_memdup2 (&save, sizeof save);
}

static void
save_free (Save *save)
{
  g_clear_pointer (&save->snapshot, bw_collection_unref);
  g_clear_pointer (&save->written, bw_collection_unref);
  bw_store_clear (&save->store);
  g_object_unref (save->document);
  g_free (save);
}

static void
on_answer (const char *id, gpointer data)
{
  Save *save = data;

  save->may_overwrite |= g_str_equal (id, "overwrite");
  save->may_drop_damage |= g_str_equal (id, "replace");
  if (g_str_equal (id, "cancel"))
    save_free (save);
  else if (g_str_equal (id, "save-as"))
    choose_file (save, save->store.format);
  else if (g_str_equal (id, "project"))
    choose_file (save, &bw_format_boxw);
  else if (g_str_equal (id, "replace"))
    check (save);
  else
    start (save);
}

/* It offers Save As, and `risk` if that has an id. `format` is of the heading, and takes the file's
 * name. */
static void
ask (Save *save, const char *format, const char *body, BwResponse risk)
{
  BwResponse other = { "save-as", _ ("Save _As…"), BW_SUGGESTED };
  g_autofree char *name = bw_file_dup_name (save->store.file);
  g_autofree char *heading = g_strdup_printf (format, name);
  BwQuestion question = {
    heading, body, { { "cancel", _ ("_Cancel") }, risk.id ? risk : other }, on_answer, save
  };

  if (risk.id)
    question.responses[2] = other;
  bw_document_ask (save->document, question);
}

static void
write_file (gpointer data, BwProgress *progress, GError **error)
{
  Save *save = data;
  BwStore *store = &save->store;
  g_autoptr (GBytes) bytes =
      bw_save_to_bytes (save->written, store->format, store->encoding, progress, error);
  g_autofree char *found = bytes && !save->may_overwrite && bw_file_exists (store->file)
                               ? bw_file_dup_etag (store->file)
                               : NULL;

  if (found && g_strcmp0 (found, store->etag) != 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                         _ ("The file was changed by another program."));
  else if (bytes && bw_replace_file (store->file, bytes, progress->cancellable, error))
    {
      g_free (store->etag);
      store->etag = bw_file_dup_etag (store->file);
    }
}

static void
finish (gpointer data, const GError *error)
{
  Save *save = data;
  BwResponse overwrite = { "overwrite", _ ("_Overwrite"), BW_DESTRUCTIVE };

  if (bw_has_failed (error))
    {
      gboolean is_changed = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);

      /* The project file holds whatever this format could not. */
      if (g_error_matches (error, BW_ERROR, BW_ERROR_CANNOT_HOLD))
        save->store.format = &bw_format_boxw;
      bw_document_check_file (save->document);
      ask (save, _ ("Could Not Save “%s”"), error->message,
           is_changed ? overwrite : (BwResponse){ 0 });
      return;
    }
  if (!error)
    {
      g_autofree char *minor = bw_loss_dup_text (save->losses & BW_LOSS_MINOR, " ");

      bw_document_accept_losses (save->document, save->losses);
      bw_document_mark_saved (save->document, save->snapshot, &save->store);
      if (*minor)
        bw_document_notice (save->document, minor);
      if (save->then_close)
        bw_document_retry (save->document, bw_document_close);
    }
  save_free (save);
}

static void
start (Save *save)
{
  static const BwJobKind kind = { write_file, finish, .writes = TRUE };
  g_autofree char *name = bw_file_dup_name (save->store.file);
  g_autofree char *title = g_strdup_printf (_ ("Saving “%s”"), name);

  if (!bw_document_is_writing (save->document))
    {
      bw_document_run (save->document, title, &kind, save);
      return;
    }
  bw_document_notice (save->document, _ ("Wait until the file is saved"));
  save_free (save);
}

static gboolean
is_same_file (gpointer file, gpointer damage, gpointer other)
{
  return bw_file_is_same (file, other) && bw_file_exists (other);
}

static GFile *
find_imported_file (BwDocument *document)
{
  return g_object_get_data (G_OBJECT (document), BW_IMPORTED_FILE);
}

gboolean
bw_document_was_imported_from (BwDocument *self, GFile *file)
{
  return find_imported_file (self) && is_same_file (find_imported_file (self), NULL, file);
}

/* Asks about each thing that the save would destroy, and then starts it. */
static void
check (Save *save)
{
  BwDocument *document = save->document;
  BwEditor *other = bw_workspace_find (save->store.file);
  const char *settings = g_object_get_data (G_OBJECT (document), BW_EXPORT_SETTINGS);
  const char *damage =
      g_hash_table_find (bw_document_damaged_files (document), is_same_file, save->store.file);

  if (!damage && save->may_overwrite && bw_document_was_imported_from (document, save->store.file))
    damage = _ ("Only its levels were imported. Export writes them in the file’s own symbols.");
  g_clear_pointer (&save->snapshot, bw_collection_unref);
  g_clear_pointer (&save->written, bw_collection_unref);
  save->snapshot = bw_collection_ref (bw_document_read (document));
  save->written = settings ? bw_collection_with_export_settings (save->snapshot, settings)
                           : bw_collection_ref (save->snapshot);
  save->losses = bw_format_losses (save->store.format, save->snapshot)
                 & ~bw_document_accept_losses (document, BW_LOSS_NONE);

  g_autofree char *losses = bw_loss_dup_text (save->losses, "\n");
  g_autofree char *heading =
      g_strdup_printf (_ ("A .%s File Cannot Hold Everything"), save->store.format->name);
  g_autofree char *what_goes = g_strjoin (
      "\n\n", _ ("Saving erases the parts of the file that could not be read:"), damage, NULL);

  if (save->may_overwrite && other && bw_editor_document (other) != document)
    ask (save, _ ("Could Not Save “%s”"), _ ("This file is open in another window."),
         (BwResponse){ 0 });
  else if (damage && !save->may_drop_damage)
    ask (save, _ ("“%s” Was Not Read Whole"), what_goes,
         (BwResponse){ "replace", _ ("Save _Anyway"), BW_DESTRUCTIVE });
  else if (save->losses & ~BW_LOSS_MINOR)
    bw_document_ask (document,
                     (BwQuestion){ heading,
                                   losses,
                                   { { "cancel", _ ("_Cancel") },
                                     { "anyway", _ ("Save _Anyway"), BW_DESTRUCTIVE },
                                     { "project", _ ("Save as _Project…"), BW_SUGGESTED } },
                                   on_answer,
                                   save });
  else
    start (save);
}

static void
on_chosen (GFile *file, gpointer data)
{
  Save *save = data;

  if (!file)
    {
      save_free (save);
      return;
    }

  g_autofree char *name = bw_file_dup_name (file);
  const BwFormat *typed = bw_format_by_extension (name);

  /* The name is never touched, since the portal granted just that one; an extension that the user
   * typed says what they want in it. */
  if (typed)
    save->store.format = typed;
  if (save->store.format != bw_document_store (save->document)->format)
    g_clear_pointer (&save->store.encoding, g_free);
  /* The file dialog has asked already. */
  save->may_overwrite = TRUE;
  save->may_drop_damage = FALSE;
  g_set_object (&save->store.file, file);
  check (save);
}

char *
bw_document_dup_stem (BwDocument *self)
{
  GFile *own = bw_document_store (self)->file;
  GFile *imported = own ? NULL : find_imported_file (self);
  char *name =
      g_strdelimit (imported ? bw_file_dup_name (imported) : bw_document_dup_name (self), "/", '-');
  char *dot = own || imported ? strrchr (name, '.') : NULL;

  if (dot)
    *dot = '\0';
  return name;
}

static void
choose_file (Save *save, const BwFormat *format)
{
  g_autofree char *stem = bw_document_dup_stem (save->document);
  g_autofree char *name = g_strdup_printf ("%s.%s", stem, format->extensions[0]);

  save->store.format = format;
  bw_document_choose_file (save->document, (BwFileRequest){ BW_CHOOSE_TO_SAVE, _ ("Save As"),
                                                            on_chosen, save, name, format });
}

static void
save_to_own_file (Save *save)
{
  GFile *file = save->store.file;

  /* A grant that has ended cannot be written to. */
  if (!file || (bw_document_is_missing (save->document) && bw_file_is_portal_grant (file)))
    choose_file (save, save->store.format);
  else
    check (save);
}

/* Two writes at once could end in the wrong order, so the second waits. */
void
bw_document_save (BwDocument *self)
{
  if (bw_document_is_writing (self))
    bw_document_retry (self, bw_document_save);
  else
    save_to_own_file (save_new (self, FALSE));
}

void
bw_document_save_as (BwDocument *self)
{
  if (bw_document_is_writing (self))
    bw_document_retry (self, bw_document_save_as);
  else
    choose_file (save_new (self, FALSE), bw_document_store (self)->format);
}

static void
on_close_answered (const char *id, gpointer document)
{
  if (g_str_equal (id, "save"))
    save_to_own_file (save_new (document, TRUE));
  else if (g_str_equal (id, "discard"))
    bw_document_end (document);
}

static void
ask_or_end (BwDocument *self)
{
  g_autofree char *name = bw_document_dup_name (self);
  g_autofree char *body =
      bw_document_is_missing (self)
          ? g_strdup_printf (_ ("The file “%s” is gone, so this may be its last copy."), name)
          : g_strdup_printf (_ ("“%s” has changes that are lost unless they are saved."), name);

  bw_document_read (self);
  bw_document_cancel_reading (self);
  if (bw_document_is_busy (self))
    bw_document_retry (self, ask_or_end);
  else if (!bw_document_is_modified (self))
    bw_document_end (self);
  else if (bw_document_is_asking (self))
    g_signal_emit_by_name (self, "present");
  else
    bw_document_ask (self, (BwQuestion){ _ ("Save Changes?"),
                                         body,
                                         { { "cancel", _ ("_Cancel") },
                                           { "discard", _ ("_Discard"), BW_DESTRUCTIVE },
                                           { "save", _ ("_Save"), BW_SUGGESTED } },
                                         on_close_answered,
                                         self });
}

void
bw_document_close (BwDocument *self)
{
  bw_document_check_file (self);
  ask_or_end (self);
}
