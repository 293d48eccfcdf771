/* An open collection: its history, the file that it belongs to, and the work under way on that. */
#pragma once

#include "core/history.h"
#include "document/draft.h"
#include "document/guards.h"
#include "document/jobs.h"
#include "document/last-export.h"
#include "document/question.h"

#define BW_TYPE_DOCUMENT (bw_document_get_type ())
G_DECLARE_FINAL_TYPE (BwDocument, bw_document, BW, DOCUMENT, GObject)

/* Properties: "name", "file", "modified", "busy", "changed-on-disk", "missing", "guessed-encoding".
 *
 * Signals for its editor: "flush" asks for the edit in the making to be committed, "saving" for
 * what only a save keeps, and "changed" (guint level to show) tells of a new snapshot. For its
 * window: "notice" (const char *), "ask" (const BwQuestion *), "choose-file" (const BwFileRequest
 * *), "import" (BwImporter *), "file-gone" (GFile *), "present" and "closed". */
BwDocument *bw_document_new (const BwCollection *collection);
/* From now on it keeps a draft of unsaved work, and watches its file. */
void bw_document_protect (BwDocument *self);
/* It is closed for good, whatever is unsaved. */
void bw_document_end (BwDocument *self);
gboolean bw_document_has_ended (BwDocument *self);

/* The one way to read it for saving, exporting, copying or closing: it has all that is on the
 * board. */
const BwCollection *bw_document_read (BwDocument *self);
/* The last commit, to display. */
const BwCollection *bw_document_peek (BwDocument *self);
const BwHistory *bw_document_history (BwDocument *self);
void bw_document_jump (BwDocument *self, guint position);

/* For the editor alone. Steps in a row with the same `run`, unless that is NULL, become one. */
void bw_document_commit (BwDocument *self, const BwStep *step, const char *run);
/* An edit in the making, or NULL. It counts as a change, and recovery has it. */
void bw_document_set_pending (BwDocument *self, guint index, const BwLevel *level);
/* What bw_document_read() would give, with nothing committed for it. */
BwCollection *bw_document_dup_latest (BwDocument *self);

/* Starts over with what was read from `file`, or untitled if that is NULL. */
void bw_document_reset (BwDocument *self, const BwLoaded *loaded, GFile *file);
/* Takes the file's present content as an undo step, so that nothing unsaved is lost by it. */
void bw_document_reload (BwDocument *self, const BwLoaded *loaded, guint level);
/* Starts over with the work of `draft`, which it takes. */
void bw_document_recover (BwDocument *self, const BwCollection *collection, BwDraft *draft);
/* `snapshot` is what was written, which need not be the current one any more. */
void bw_document_mark_saved (BwDocument *self, const BwCollection *snapshot, const BwStore *store);
/* Looks, in the background, whether another program has changed or removed the file. */
void bw_document_check_file (BwDocument *self);

const BwStore *bw_document_store (BwDocument *self);
char *bw_document_dup_name (BwDocument *self);
/* Whether closing would lose anything. */
gboolean bw_document_is_modified (BwDocument *self);
gboolean bw_document_is_missing (BwDocument *self);
/* Untitled and never changed: another file can take its place. */
gboolean bw_document_is_pristine (BwDocument *self);

/* Of BwGuard: the files that its levels came from, and that hold more than those. */
GPtrArray *bw_document_guards (BwDocument *self);
void bw_document_note_damage (BwDocument *self, GFile *file, const BwLoaded *loaded);
/* Adds to the losses that the user has agreed to, and returns all of them. */
BwLoss bw_document_accept_losses (BwDocument *self, BwLoss losses);

/* As bw_export_choice_to_text() gives them; NULL if none were ever chosen. They go with the next
 * save: an export is no edit, and leaves nothing to ask about. */
const char *bw_document_export_settings (BwDocument *self);
void bw_document_set_export_settings (BwDocument *self, const BwExportChoice *choice);
/* NULL if there was none since it was opened. The setter takes it. */
BwLastExport *bw_document_last_export (BwDocument *self);
void bw_document_set_last_export (BwDocument *self, BwLastExport *last);

/* A text with its levels that went to the clipboard, so that it is known when it comes back. */
void bw_document_note_copy (BwDocument *self, const char *text);
gboolean bw_document_has_copied (BwDocument *self, const char *text);

/* Of BwJob. */
GListModel *bw_document_jobs (BwDocument *self);
BwJob *bw_document_run (BwDocument *self, const char *title, const BwJobKind *kind, gpointer data);
gboolean bw_document_is_busy (BwDocument *self);
gboolean bw_document_is_writing (BwDocument *self);
/* Cancels the jobs that write nothing. */
void bw_document_cancel_reading (BwDocument *self);
/* Two writes at once could end in the wrong order, so each waits for its turn: `func` is called
 * at once, or else when those before it have ended, whether they failed or not. It is called even
 * if the document has ended, to free `data`. A call that is waiting already is not added again. */
typedef void (*BwTurnFunc) (BwDocument *document, gpointer data);
void bw_document_await_turn (BwDocument *self, BwTurnFunc func, gpointer data);
/* Drops a waiting call that has no data. */
void bw_document_cancel_turn (BwDocument *self, BwTurnFunc func);
/* Calls `func` when the next job has ended, unless a question comes first: the user has to see a
 * failure before the window goes. */
void bw_document_close_later (BwDocument *self, void (*func) (BwDocument *document));

void bw_document_notice (BwDocument *self, const char *text);
/* Once the document has ended, these two are answered as if cancelled. */
void bw_document_ask (BwDocument *self, BwQuestion question);
void bw_document_choose_file (BwDocument *self, BwFileRequest request);
void bw_document_tell (BwDocument *self, const char *heading, const char *body);
gboolean bw_document_is_asking (BwDocument *self);

/* The first few warnings, a line each; NULL if the file was read whole. */
char *bw_loaded_describe_damage (const BwLoaded *loaded);
