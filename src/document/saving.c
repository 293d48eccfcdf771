#include "document/saving.h"

#include <glib/gi18n-lib.h>

#include "document/saver.h"
#include "export/strip.h"
#include "formats/replace-file.h"

/* One save, from its first question to its result. */
typedef struct
{
  BwDocument *document;
  BwSaver saver;
  BwCollection *snapshot; /* the saver's collection, without the settings of the last export */
  BwLoss losses;
  BwLoss agreed; /* those of the losses that the user has accepted in this save */
  gboolean has_decided_on_testers;
  gboolean then_close;
} Save;

static void choose_file (Save *save, const BwFormat *format);
static void check (gpointer data);
static void begin_save (gpointer document);

static Save *
save_new (BwDocument *document, gboolean then_close)
{
  Save save = { g_object_ref (document),
                { .store = bw_store_copy (bw_document_store (document)) },
                .then_close = then_close };

  bw_document_read (document);
  return g_memdup2 (&save, sizeof save);
}

static void
save_free (Save *save)
{
  g_clear_pointer (&save->snapshot, bw_collection_unref);
  bw_saver_clear (&save->saver);
  g_object_unref (save->document);
  g_free (save);
}

static void
on_answer (const char *id, gpointer data)
{
  Save *save = data;

  save->saver.may_overwrite |= g_str_equal (id, "overwrite");
  save->saver.may_drop_unread |= g_str_equal (id, "replace");
  save->agreed |= g_str_equal (id, "anyway") ? save->losses : BW_LOSS_NONE;
  save->has_decided_on_testers |= g_str_equal (id, "include") || g_str_equal (id, "omit");
  save->saver.store.omits_testers |= g_str_equal (id, "omit");
  if (g_str_equal (id, "cancel"))
    save_free (save);
  else if (g_str_equal (id, "save-as"))
    choose_file (save, save->saver.store.format);
  else if (g_str_equal (id, "project"))
    choose_file (save, &bw_format_boxw);
  else
    bw_jobs_await_turn (bw_document_jobs (save->document), check, save);
}

/* Asks how to go on. It offers Save As, and `risk` if that has an id. `format` is the heading, with
 * %s for the file's name. */
static void
ask (Save *save, const char *format, const char *body, BwResponse risk)
{
  BwResponse other = { "save-as", _ ("Save _As…"), BW_SUGGESTED };
  g_autofree char *name = bw_file_dup_name (save->saver.store.file);
  g_autofree char *heading = g_strdup_printf (format, name);
  BwQuestion question = {
    heading, body, { { "cancel", _ ("_Cancel") }, risk.id ? risk : other }, on_answer, save
  };

  if (risk.id)
    question.responses[2] = other;
  bw_prompts_ask (bw_document_prompts (save->document), question);
}

static void
ask_about_guard (Save *save, const BwGuard *guard)
{
  g_autofree char *what_goes = g_strjoin (
      "\n\n", _ ("Saving erases the parts of the file that could not be read:"),
      guard->kind == BW_GUARD_IMPORTED
          ? _ ("Only its levels were imported. Export writes them in the file’s own symbols.")
          : guard->damage,
      NULL);

  if (guard->kind == BW_GUARD_OPEN)
    ask (save, _ ("Could Not Save “%s”"), _ ("This file is open in another window."),
         (BwResponse){ 0 });
  else
    ask (save, _ ("“%s” Was Not Read Whole"), what_goes,
         (BwResponse){ "replace", _ ("Save _Anyway"), BW_DESTRUCTIVE });
}

static void
ask_about_failure (Save *save, const GError *error)
{
  BwResponse overwrite = { "overwrite", _ ("_Overwrite"), BW_DESTRUCTIVE };
  gboolean is_changed = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);

  /* The project file holds whatever this format could not. */
  if (g_error_matches (error, BW_ERROR, BW_ERROR_CANNOT_HOLD))
    save->saver.store.format = &bw_format_boxw;
  bw_backing_file_check (bw_document_file (save->document));
  ask (save, _ ("Could Not Save “%s”"), error->message, is_changed ? overwrite : (BwResponse){ 0 });
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  Save *save = data;
  g_autoptr (GError) error = NULL;
  gboolean is_saved = bw_saver_run_finish (&save->saver, result, &error);
  const BwGuard *obstacle = save->saver.obstacle;

  if (obstacle || bw_has_failed (error))
    {
      /* A second save that is waiting would only ask the same question. The answer to this one
       * saves the newest state anyway. */
      if (!save->saver.is_named)
        bw_jobs_cancel_turn (bw_document_jobs (save->document), begin_save, save->document);
      if (obstacle)
        ask_about_guard (save, obstacle);
      else
        ask_about_failure (save, error);
      return;
    }
  if (is_saved)
    {
      g_autofree char *minor = bw_loss_dup_text (save->losses & BW_LOSS_MINOR, " ");

      bw_document_accept_losses (save->document, save->losses);
      bw_guards_lift (bw_document_guards (save->document), save->saver.hits);
      bw_document_mark_saved (save->document, save->snapshot, &save->saver.store);
      bw_prompts_notice (bw_document_prompts (save->document), *minor ? minor : NULL);
      if (save->then_close)
        bw_document_close_later (save->document, bw_document_close);
    }
  save_free (save);
}

/* A project is the designer's own, but a file in another format is often meant for others. */
static gboolean
would_spread_testers (const Save *save)
{
  const BwFormat *format = save->saver.store.format;
  BwStripped stripped = { 0 };

  if (save->has_decided_on_testers || !save->saver.is_named || format == &bw_format_boxw
      || (format->cannot_hold & BW_LOSS_TESTERS))
    return FALSE;
  bw_collection_unref (bw_collection_strip (save->snapshot, BW_STRIP_TESTERS, &stripped));
  return stripped.testers;
}

static void
ask_about_testers (Save *save)
{
  bw_prompts_ask (
      bw_document_prompts (save->document),
      (BwQuestion){ _ ("Save the Playtesters’ Games Too?"),
                    _ ("Whoever gets this file could read their names, times and comments."),
                    { { "cancel", _ ("_Cancel") },
                      { "include", _ ("_Include Them") },
                      { "omit", _ ("_Leave Them Out"), BW_DESTRUCTIVE },
                      { "project", _ ("Save as _Project…"), BW_SUGGESTED } },
                    on_answer,
                    save });
}

static void
ask_about_losses (Save *save)
{
  g_autofree char *losses = bw_loss_dup_text (save->losses, "\n");
  g_autofree char *heading =
      g_strdup_printf (_ ("A .%s File Cannot Hold Everything"), save->saver.store.format->name);

  bw_prompts_ask (bw_document_prompts (save->document),
                  (BwQuestion){ heading,
                                losses,
                                { { "cancel", _ ("_Cancel") },
                                  { "anyway", _ ("Save _Anyway"), BW_DESTRUCTIVE },
                                  { "project", _ ("Save as _Project…"), BW_SUGGESTED } },
                                on_answer,
                                save });
}

/* Takes the document as it is now, and asks about what the file would lose or give away. Whether
 * the write would destroy anything is for the saver to find out, since that needs the file
 * system. */
static void
check (gpointer data)
{
  Save *save = data;
  BwDocument *document = save->document;

  if (bw_document_has_ended (document))
    {
      save_free (save);
      return;
    }
  g_signal_emit_by_name (document, "saving");
  g_clear_pointer (&save->snapshot, bw_collection_unref);
  g_clear_pointer (&save->saver.collection, bw_collection_unref);
  g_clear_pointer (&save->saver.guards, g_ptr_array_unref);
  save->snapshot = bw_collection_ref (bw_document_read (document));
  save->saver.collection =
      bw_collection_with_export_settings (save->snapshot, bw_document_export_settings (document));
  save->saver.guards = bw_document_dup_write_guards (document, FALSE);
  save->losses = bw_format_losses (save->saver.store.format, save->snapshot)
                 & ~bw_document_accept_losses (document, BW_LOSS_NONE);
  if (save->losses & ~(BW_LOSS_MINOR | save->agreed))
    ask_about_losses (save);
  else if (would_spread_testers (save))
    ask_about_testers (save);
  else
    bw_saver_run_async (&save->saver, bw_document_jobs (document), on_saved, save);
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

  /* The name stays as it is, since the portal granted only that one. If the user typed an
   * extension, that decides the format. */
  if (typed)
    save->saver.store.format = typed;
  if (save->saver.store.format != bw_document_store (save->document)->format)
    g_clear_pointer (&save->saver.store.encoding, g_free);
  /* The file dialog has asked already. */
  save->saver.is_named = save->saver.may_overwrite = TRUE;
  save->saver.may_drop_unread = save->has_decided_on_testers = save->saver.store.omits_testers =
      FALSE;
  save->agreed = BW_LOSS_NONE;
  g_set_object (&save->saver.store.file, file);
  bw_jobs_await_turn (bw_document_jobs (save->document), check, save);
}

char *
bw_document_dup_stem (BwDocument *self)
{
  GFile *own = bw_document_store (self)->file;
  const BwGuard *imported =
      own ? NULL : bw_guards_find (bw_document_guards (self), BW_GUARD_IMPORTED, NULL);
  char *name = g_strdelimit (
      imported ? bw_file_dup_name (imported->file) : bw_document_dup_name (self), "/", '-');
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

  save->saver.store.format = format;
  bw_document_choose_file (save->document, (BwFileRequest){ BW_CHOOSE_TO_SAVE, _ ("Save As"),
                                                            on_chosen, save, name, format });
}

static void
save_to_own_file (BwDocument *document, gboolean then_close)
{
  if (bw_document_has_ended (document))
    return;

  Save *save = save_new (document, then_close);
  GFile *file = save->saver.store.file;

  /* A grant that has ended cannot be written to. */
  if (!file || (bw_document_is_missing (document) && bw_file_is_portal_grant (file)))
    choose_file (save, save->saver.store.format);
  else
    check (save);
}

/* This runs when the earlier writes have ended, since those change the file and its etag. */
static void
begin_save (gpointer document)
{
  save_to_own_file (document, FALSE);
}

static void
begin_last_save (gpointer document)
{
  save_to_own_file (document, TRUE);
}

void
bw_document_save (BwDocument *self)
{
  bw_jobs_await_turn (bw_document_jobs (self), begin_save, self);
}

void
bw_document_save_as (BwDocument *self)
{
  choose_file (save_new (self, FALSE), bw_document_store (self)->format);
}

static void
on_close_answered (const char *id, gpointer data)
{
  g_autoptr (BwDocument) document = data;

  if (g_str_equal (id, "save"))
    bw_jobs_await_turn (bw_document_jobs (document), begin_last_save, document);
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
  bw_jobs_cancel_reading (bw_document_jobs (self));
  if (bw_document_is_busy (self))
    bw_document_close_later (self, ask_or_end);
  else if (!bw_document_is_modified (self))
    bw_document_end (self);
  else if (bw_prompts_are_open (bw_document_prompts (self)))
    bw_prompts_present (bw_document_prompts (self));
  else
    bw_prompts_ask (bw_document_prompts (self),
                    (BwQuestion){ _ ("Save Changes?"),
                                  body,
                                  { { "cancel", _ ("_Cancel") },
                                    { "discard", _ ("_Discard"), BW_DESTRUCTIVE },
                                    { "save", _ ("_Save"), BW_SUGGESTED } },
                                  on_close_answered,
                                  g_object_ref (self) });
}

void
bw_document_close (BwDocument *self)
{
  bw_backing_file_check (bw_document_file (self));
  ask_or_end (self);
}
