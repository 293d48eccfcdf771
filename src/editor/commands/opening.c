#include "editor/commands/opening.h"

#include <glib/gi18n-lib.h>

#include "editor/commands/collection-edits.h"
#include "editor/commands/reports.h"
#include "editor/import/importing.h"
#include "editor/workspace.h"

typedef struct Open Open;

/* It has a file or a draft. */
struct Open
{
  void (*use) (Open *open);
  GFile *file;
  BwDraft *draft;
  guint level;
  gboolean may_import; /* a file that no reader knows */
  BwImportWay way;
  char *encoding;
  char *etag; /* that the document had when a reload began */
  BwEditor *editor;
  char *name;
  BwLoaded *loaded;
};

typedef struct
{
  BwEditor *editor;
  GPtrArray *drafts;
} Offer;

static void
present (BwEditor *editor)
{
  g_signal_emit_by_name (bw_editor_document (editor), "present");
}

static void
tell_damage (BwEditor *editor, const BwLoaded *loaded)
{
  g_autofree char *damage = bw_loaded_describe_damage (loaded);

  if (damage)
    bw_document_tell (bw_editor_document (editor), _ ("Part of the File Could Not Be Read"),
                      damage);
}

BwEditor *
bw_editor_open_loaded (BwEditor *self, const BwLoaded *loaded, GFile *file)
{
  BwEditor *target = bw_document_is_pristine (bw_editor_document (self))
                         ? self
                         : bw_workspace_add (loaded->collection);

  bw_editor_end (target);
  bw_document_reset (bw_editor_document (target), loaded, loaded->is_web_page ? NULL : file);
  present (target);
  tell_damage (target, loaded);
  return target;
}

/* A draft of version 0.1.0 marks a file that was not read whole only by having no etag. */
static void
find_old_damage (BwDraftKeys *keys, BwProgress *progress)
{
  g_autoptr (BwLoaded) own = keys->store.file && !keys->store.etag && !keys->damage
                                 ? bw_load_file (keys->store.file, keys->name,
                                                 &(BwLoadOptions){ .progress = progress }, NULL)
                                 : NULL;

  if (own)
    keys->damage = bw_loaded_describe_damage (own);
}

static void
load (gpointer data, BwProgress *progress, GError **error)
{
  Open *open = data;
  BwLoadOptions options = { .encoding = open->encoding, .progress = progress };

  open->loaded = open->draft ? bw_draft_load (open->draft, progress, error)
                             : bw_load_file (open->file, open->name, &options, error);
  if (open->draft)
    find_old_damage (&open->draft->keys, progress);
}

static void
on_absence_answered (const char *id, gpointer data)
{
  g_autoptr (BwEditor) editor = data;

  if (g_str_equal (id, "open"))
    bw_editor_choose_and_open (editor);
}

static void
tell_failure (const Open *open, const GError *error)
{
  BwDocument *document = bw_editor_document (open->editor);
  g_autofree char *text = open->draft ? g_strdup_printf (_ ("Could Not Recover “%s”"), open->name)
                                      : bw_file_describe_absence (open->file);

  present (open->editor);
  if (open->draft)
    {
      bw_draft_set_aside (open->draft, BW_DRAFT_WHOLE);
      bw_draft_set_aside (open->draft, BW_DRAFT_CHANGES);
      bw_draft_remove (open->draft);
      bw_document_tell (document, text, error->message);
    }
  else if (bw_file_exists (open->file))
    bw_document_tell (document, _ ("Could Not Open the File"), error->message);
  else
    {
      g_signal_emit_by_name (document, "file-gone", open->file);
      bw_document_ask (document,
                       (BwQuestion){ _ ("Could Not Open the File"),
                                     text,
                                     { { "close", _ ("_Close") }, { "open", _ ("_Open…") } },
                                     on_absence_answered,
                                     g_object_ref (open->editor) });
    }
}

static void
finish (gpointer data, const GError *error)
{
  g_autofree Open *open = data;

  if (bw_error_is_for_import (error) && open->may_import)
    bw_editor_import_file (open->editor, open->file, open->way);
  else if (bw_has_failed (error))
    tell_failure (open, error);
  else if (!error && !bw_document_has_ended (bw_editor_document (open->editor)))
    open->use (open);
  g_clear_pointer (&open->loaded, bw_loaded_free);
  g_clear_pointer (&open->draft, bw_draft_free);
  g_clear_object (&open->file);
  g_object_unref (open->editor);
  g_free (open->name);
  g_free (open->encoding);
  g_free (open->etag);
}

/* Takes what `open` holds. */
static void
start (BwEditor *editor, Open open)
{
  static const BwJobKind kind = { load, finish };

  open.editor = g_object_ref (editor);
  open.name = open.draft ? g_strdup (open.draft->keys.name) : bw_file_dup_name (open.file);

  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”"), open.name);

  bw_document_run (bw_editor_document (editor), title, &kind, g_memdup2 (&open, sizeof open));
}

static gboolean
present_if_open (GFile *file)
{
  BwEditor *other = bw_workspace_find (file);

  if (other)
    present (other);
  return other != NULL;
}

static void
use_opened (Open *open)
{
  if (present_if_open (open->file))
    return;

  BwEditor *home = bw_editor_find_home_of_report (open->editor, open->loaded->collection);

  if (home)
    bw_editor_take_report (home, open->loaded->collection);
  else
    bw_editor_go_to (bw_editor_open_loaded (open->editor, open->loaded, open->file), open->level);
}

void
bw_editor_open (BwEditor *self, GFile *file, guint level)
{
  if (!present_if_open (file))
    start (self, (Open){ use_opened, g_object_ref (file), .level = level, TRUE, BW_IMPORT_OPENED });
}

static void
add_levels (const Open *open)
{
  bw_document_note_damage (bw_editor_document (open->editor), open->file, open->loaded);
  bw_editor_import (open->editor, open->loaded, FALSE, _ ("Import"));
  tell_damage (open->editor, open->loaded);
}

static void
on_legend_answered (const char *id, gpointer data)
{
  g_autofree Open *open = data;

  if (g_str_equal (id, "guess"))
    bw_editor_import_file (open->editor, open->file, open->way);
  else if (g_str_equal (id, "add"))
    add_levels (open);
  bw_loaded_free (open->loaded);
  g_object_unref (open->file);
  g_object_unref (open->editor);
}

static void
use_imported (Open *open)
{
  if (!bw_loaded_looks_misread (open->loaded))
    {
      add_levels (open);
      return;
    }

  Open kept = { .file = g_object_ref (open->file),
                .way = open->way,
                .editor = g_object_ref (open->editor),
                .loaded = g_steal_pointer (&open->loaded) };

  bw_document_ask (bw_editor_document (open->editor),
                   (BwQuestion){ _ ("Guess the Legend?"),
                                 _ ("The file has the usual characters, but with their usual "
                                    "meaning its levels cannot be played."),
                                 { { "cancel", _ ("_Cancel") },
                                   { "add", _ ("_Add as They Are") },
                                   { "guess", _ ("_Guess…"), BW_SUGGESTED } },
                                 on_legend_answered,
                                 g_memdup2 (&kept, sizeof kept) });
}

static void
on_chosen_to_open (GFile *file, gpointer data)
{
  g_autoptr (BwEditor) editor = data;

  if (file)
    bw_editor_open (editor, file, 0);
}

void
bw_editor_add_file (BwEditor *self, GFile *file)
{
  start (self, (Open){ use_imported, g_object_ref (file), .may_import = TRUE, BW_IMPORT_ADDED });
}

static void
on_chosen_to_import (GFile *file, gpointer data)
{
  g_autoptr (BwEditor) editor = data;

  if (file)
    bw_editor_add_file (editor, file);
}

void
bw_editor_choose_and_open (BwEditor *self)
{
  bw_document_choose_file (bw_editor_document (self),
                           (BwFileRequest){ BW_CHOOSE_TO_OPEN, _ ("Open Levels"), on_chosen_to_open,
                                            g_object_ref (self) });
}

void
bw_editor_choose_and_import (BwEditor *self)
{
  bw_document_choose_file (bw_editor_document (self),
                           (BwFileRequest){ BW_CHOOSE_TO_IMPORT, _ ("Import"), on_chosen_to_import,
                                            g_object_ref (self) });
}

static void
use_reloaded (Open *open)
{
  BwDocument *document = bw_editor_document (open->editor);

  /* A save has come between. */
  if (g_strcmp0 (open->etag, bw_document_store (document)->etag) != 0
      || bw_document_is_writing (document) || open->file != bw_document_store (document)->file)
    return;
  /* The user's choice is a guess too, and stays open to correction. */
  open->loaded->encoding.guessed |= open->encoding != NULL;
  bw_document_reload (document, open->loaded, bw_editor_index (open->editor));
  tell_damage (open->editor, open->loaded);
}

void
bw_editor_reload (BwEditor *self, const char *encoding)
{
  const BwStore *store = bw_document_store (bw_editor_document (self));

  if (store->file && !bw_document_is_writing (bw_editor_document (self)))
    start (self, (Open){ use_reloaded, g_object_ref (store->file), .encoding = g_strdup (encoding),
                         g_strdup (store->etag) });
}

static void
use_recovered (Open *open)
{
  GFile *file = open->draft->keys.store.file;
  BwEditor *target = file ? bw_workspace_find (file) : NULL;

  if (!target || bw_document_is_modified (bw_editor_document (target)))
    target = bw_editor_open_loaded (open->editor, open->loaded, NULL);
  else
    tell_damage (target, open->loaded);
  bw_document_recover (bw_editor_document (target), open->loaded->collection,
                       g_steal_pointer (&open->draft));
}

static void
on_offer_answered (const char *id, gpointer data)
{
  g_autofree Offer *offer = data;
  g_autoptr (BwEditor) editor = offer->editor;
  g_autoptr (GPtrArray) drafts = offer->drafts;

  for (guint i = 0; g_str_equal (id, "discard") && i < drafts->len; i++)
    bw_draft_remove (drafts->pdata[i]);
  while (g_str_equal (id, "recover") && drafts->len > 0)
    start (editor, (Open){ use_recovered, .draft = g_ptr_array_steal_index (drafts, 0) });
}

gboolean
bw_editor_offer_recovery (BwEditor *self)
{
  g_autoptr (GPtrArray) drafts = bw_drafts_find ();

  if (drafts->len == 0)
    return FALSE;

  Offer offer = { g_object_ref (self), g_ptr_array_ref (drafts) };
  g_autoptr (GString) body = g_string_new (
      ngettext ("Boxwright ended before the changes to this document were saved:",
                "Boxwright ended before the changes to these documents were saved:", drafts->len));

  for (guint i = 0; i < drafts->len; i++)
    {
      g_autofree char *line = bw_draft_describe (drafts->pdata[i]);

      g_string_append_printf (body, "\n\n%s", line);
    }
  present (self);
  bw_document_ask (bw_editor_document (self),
                   (BwQuestion){ _ ("Recover Unsaved Work?"),
                                 body->str,
                                 { { "later", _ ("_Later") },
                                   { "discard", _ ("_Discard"), BW_DESTRUCTIVE },
                                   { "recover", _ ("_Recover"), BW_SUGGESTED } },
                                 on_offer_answered,
                                 g_memdup2 (&offer, sizeof offer) });
  return TRUE;
}
