/* Keeps a document's unsaved changes in a recovery file, for the start after a crash.
 *
 * Each is an ordinary .boxw file in the user's state folder. A small key file beside it names the
 * document's own file, and is locked for as long as an editor looks after the pair. */
#pragma once

#include "app/model/document.h"

/* A recovery file that no running editor looks after. */
typedef struct
{
  char *path;
  char *name; /* the document's */
  BwStore store;
  char *etag; /* of the document's own file, when that was last read or written */
  int lock;
} BwOrphan;

/* Returns an array of BwOrphan, each locked until it is freed. */
GPtrArray *bw_orphans_find (void);
void bw_orphan_free (BwOrphan *orphan);
void bw_orphan_discard (const BwOrphan *orphan);
/* Renames a file that cannot be read, so that it is kept but not offered again. */
void bw_orphan_set_aside (const BwOrphan *orphan);

#define BW_TYPE_RECOVERY (bw_recovery_get_type ())
G_DECLARE_FINAL_TYPE (BwRecovery, bw_recovery, BW, RECOVERY, GObject)

/* The signal "failed" (const char *cause) comes once for a run of writes that fail. */
BwRecovery *bw_recovery_new (BwDocument *document);
/* Takes the orphan's files over, for a document that was recovered from them. */
void bw_recovery_adopt (BwRecovery *self, BwOrphan *orphan);
/* Removes the files for good: the document was saved or given up. */
void bw_recovery_end (BwRecovery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwOrphan, bw_orphan_free)
