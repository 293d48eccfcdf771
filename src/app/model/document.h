/* An open collection: its history, and the file that it belongs to. */
#pragma once

#include "core/history.h"
#include "formats/load.h"

/* Where and how a document is stored. */
typedef struct
{
  GFile *file; /* NULL while untitled */
  const BwFormat *format;
  char *encoding; /* NULL for UTF-8 */
} BwStore;

#define BW_TYPE_DOCUMENT (bw_document_get_type ())
G_DECLARE_FINAL_TYPE (BwDocument, bw_document, BW, DOCUMENT, GObject)

/* Signals: "changed" (guint level to show) for a new snapshot; "stored" when the file, or what is
 * in it, is another. */
BwDocument *bw_document_new (const BwCollection *collection);
/* Starts over with what was read from `file`, or untitled if that is NULL. */
void bw_document_reset (BwDocument *self, const BwLoaded *loaded, GFile *file);

/* Takes the file's present content as an undo step, so that nothing unsaved is lost by it. */
void bw_document_reload (BwDocument *self, const BwLoaded *loaded, guint level);
/* Starts over with work that was never saved to `store`. */
void bw_document_recover (BwDocument *self, const BwCollection *collection, const BwStore *store,
                          const char *etag);

const BwCollection *bw_document_snapshot (BwDocument *self);
const BwHistory *bw_document_history (BwDocument *self);
/* Steps in a row with the same `run`, unless that is NULL, become one: the keys of a word. */
void bw_document_commit (BwDocument *self, const BwStep *step, const char *run);
void bw_document_jump (BwDocument *self, guint position);

gboolean bw_document_is_modified (BwDocument *self);
/* Untitled and never changed: another file can take its place. */
gboolean bw_document_is_pristine (BwDocument *self);
const BwStore *bw_document_store (BwDocument *self);
/* Of the file, as it was last read or written. */
const char *bw_document_etag (BwDocument *self);
gboolean bw_document_file_has_damage (BwDocument *self);
char *bw_document_dup_name (BwDocument *self);

/* What a save to `store` would lose, and has not been accepted for this document. */
BwLoss bw_document_new_losses (BwDocument *self, const BwStore *store);
void bw_document_accept_losses (BwDocument *self, BwLoss losses);
/* `snapshot` is what was written, which need not be the current one any more. */
void bw_document_mark_saved (BwDocument *self, const BwCollection *snapshot, const BwStore *store,
                             const char *etag);

BwStore bw_store_copy (const BwStore *store);
void bw_store_clear (BwStore *store);
char *bw_file_dup_name (GFile *file);
