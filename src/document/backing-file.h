/* The file that a document was last read from or saved to, and what has become of it since.
 *
 * Signals: "stored" after bw_backing_file_set(), and "state-changed" whenever the state, or the
 * guessed encoding, may be another. */
#pragma once

#include "document/jobs.h"
#include "document/store.h"

typedef enum
{
  BW_FILE_UNCHANGED, /* also while there is no file */
  BW_FILE_CHANGED,   /* by another program */
  BW_FILE_MISSING
} BwFileState;

#define BW_TYPE_BACKING_FILE (bw_backing_file_get_type ())
G_DECLARE_FINAL_TYPE (BwBackingFile, bw_backing_file, BW, BACKING_FILE, GObject)

/* It has no file yet. Its checks are jobs of `jobs`, so that closing waits for them. */
BwBackingFile *bw_backing_file_new (BwJobs *jobs);
/* Copies `store`. `guessed_encoding` is NULL unless the user should be offered others. */
void bw_backing_file_set (BwBackingFile *self, const BwStore *store, const char *guessed_encoding);
const BwStore *bw_backing_file_store (BwBackingFile *self);
const char *bw_backing_file_guessed_encoding (BwBackingFile *self);
BwFileState bw_backing_file_state (BwBackingFile *self);

/* While it watches, each change on the disk starts a check. */
void bw_backing_file_set_watching (BwBackingFile *self, gboolean watching);
/* Brings the state up to date, in the background. Flatpak's portal sends no events, so the window
 * also calls this when it gets the focus, and before it closes. */
void bw_backing_file_check (BwBackingFile *self);
