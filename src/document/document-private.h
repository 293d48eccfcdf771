/* What the document's three files share: its content, its file, and its dealings with the user. */
#pragma once

#include "core/history.h"
#include "document/last-export.h"
#include "document/recovery.h"

typedef struct _BwDocument BwDocument;

typedef struct
{
  void (*func) (BwDocument *document, gpointer data);
  gpointer data;
} BwTurnWait;

struct _BwDocument
{
  GObject parent;
  BwHistory *history;
  char *run;
  BwLevel *pending;
  guint pending_index;
  BwCollection *saved; /* NULL if the file holds none of the history's snapshots */
  gboolean is_modified, has_ended;
  BwRecovery *recovery; /* NULL unless it is protected */

  BwStore store;
  GFileMonitor *monitor;
  gboolean is_changed_on_disk, is_missing;
  gboolean is_checking, needs_check;
  char *guessed_encoding;
  GPtrArray *guards;
  BwLoss accepted;

  char *export_settings; /* newer than the collection's, or NULL */
  BwLastExport *last_export;
  GHashTable *copies; /* checksums */

  GListStore *jobs;
  GArray *turns; /* of BwTurnWait, oldest first */
  void (*close) (BwDocument *document);
  guint questions;
};

/* After any change: brings "modified" and the draft up to date. */
void bw_document_update (BwDocument *self);
/* Begins a new history. */
void bw_document_restart (BwDocument *self, const BwCollection *collection);
void bw_document_on_jobs_changed (BwDocument *self, guint position, guint removed);
