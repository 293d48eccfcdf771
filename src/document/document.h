/* An open collection: its undo history, its file, and the work under way on that file. It knows no
 * editor and no widget. saving.h and exporting.h have the rest of its functions.
 *
 * Properties: "name", "modified" and "busy".
 *
 * Signals: "flush" asks whoever edits it to commit the edit in progress, and "saving" to commit
 * what only a save keeps. "changed" (guint, the index of the level to show) follows each new
 * snapshot. "closed" comes once, at the end. */
#pragma once

#include "core/history.h"
#include "document/backing-file.h"
#include "document/draft.h"
#include "document/guards.h"
#include "document/last-export.h"
#include "document/prompts.h"

#define BW_TYPE_DOCUMENT (bw_document_get_type ())
G_DECLARE_FINAL_TYPE (BwDocument, bw_document, BW, DOCUMENT, GObject)

/* It is untitled and unmodified. */
BwDocument *bw_document_new (const BwCollection *collection);
/* Makes it one of the user's open documents: from now on it keeps a recovery draft of unsaved work
 * and watches its file, and other documents do not write over that file. */
void bw_document_protect (BwDocument *self);
/* Closes it for good, whatever is unsaved. bw_document_close() asks first. */
void bw_document_end (BwDocument *self);
gboolean bw_document_has_ended (BwDocument *self);

/* Its parts, which live as long as it does. */
BwJobs *bw_document_jobs (BwDocument *self);
BwPrompts *bw_document_prompts (BwDocument *self);
BwBackingFile *bw_document_file (BwDocument *self);
const BwHistory *bw_document_history (BwDocument *self);

/* The one way to read it for saving, exporting, copying or closing. It emits "flush" first, so the
 * result has all that is on the board. The result is valid until the next change. */
const BwCollection *bw_document_read (BwDocument *self);
/* The last commit, for display. */
const BwCollection *bw_document_peek (BwDocument *self);
/* Undo and redo: goes to a position in the history. */
void bw_document_jump (BwDocument *self, guint position);

/* These two are for the editor alone. Commits in a row with the same `run`, such as the keystrokes
 * in one field, become one undo step. `run` may be NULL. */
void bw_document_commit (BwDocument *self, const BwStep *step, const char *run);
/* The level at `index` with an edit in progress, or NULL. It counts as a change, and is in the
 * recovery draft. */
void bw_document_set_pending (BwDocument *self, guint index, const BwLevel *level);

/* Starts a new history with what was read from `file`. It is untitled if `file` is NULL. */
void bw_document_reset (BwDocument *self, const BwLoaded *loaded, GFile *file);
/* Says that `loaded`, which has just been committed, is what its own file holds now. */
void bw_document_mark_reloaded (BwDocument *self, const BwLoaded *loaded);
/* Starts a new history with the unsaved work of `draft`, and takes the draft. */
void bw_document_recover (BwDocument *self, const BwCollection *collection, BwDraft *draft);
/* `snapshot` is what was written, which need not be the current one any more. */
void bw_document_mark_saved (BwDocument *self, const BwCollection *snapshot, const BwStore *store);

/* Its file's name, or else its title, or else "Untitled". */
char *bw_document_dup_name (BwDocument *self);
/* Whether closing would lose anything. */
gboolean bw_document_is_modified (BwDocument *self);
/* Whether it is untitled and was never changed, so that another file can take its place. */
gboolean bw_document_is_pristine (BwDocument *self);
/* Whether it has a job. */
gboolean bw_document_is_busy (BwDocument *self);
/* Shows a file dialog that starts in the folder of the document's own file. */
void bw_document_choose_file (BwDocument *self, BwFileRequest request);
/* Calls `func` when the next job has ended. A prompt in between cancels the call, since the user
 * has to see a failure before the window goes. */
void bw_document_close_later (BwDocument *self, void (*func) (BwDocument *document));

/* An array of BwGuard, to read and change: the files that its levels came from, and that hold more
 * than those levels. */
GPtrArray *bw_document_guards (BwDocument *self);
/* A new array of BwGuard for a write: those guards, and one for the file of each open document. */
GPtrArray *bw_document_dup_write_guards (BwDocument *self, gboolean with_own_file);
/* Guards `file` if `loaded`, which was read from it, lacks any of it. */
void bw_document_note_damage (BwDocument *self, GFile *file, const BwLoaded *loaded);
/* Adds to the losses that the user has agreed to for its file, and returns all of them. */
BwLoss bw_document_accept_losses (BwDocument *self, BwLoss losses);

/* As bw_export_choice_to_text() gives them; NULL if none were ever chosen. They go into the file
 * with the next save, but do not count as a change. */
const char *bw_document_export_settings (BwDocument *self);
void bw_document_set_export_settings (BwDocument *self, const BwExportChoice *choice);
/* NULL if there was no export since it was opened. The setter takes `last`. */
BwLastExport *bw_document_last_export (BwDocument *self);
void bw_document_set_last_export (BwDocument *self, BwLastExport *last);

/* Remembers a text with its levels that went to the clipboard, to know the text when it comes back.
 */
void bw_document_note_copy (BwDocument *self, const char *text);
gboolean bw_document_has_copied (BwDocument *self, const char *text);

static inline const BwStore *
bw_document_store (BwDocument *self)
{
  return bw_backing_file_store (bw_document_file (self));
}

static inline gboolean
bw_document_is_missing (BwDocument *self)
{
  return bw_backing_file_state (bw_document_file (self)) == BW_FILE_MISSING;
}
