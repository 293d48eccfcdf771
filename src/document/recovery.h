/* Keeps a document's unsaved work in a draft, for the start after a crash. */
#pragma once

#include "document/draft.h"

#define BW_TYPE_RECOVERY (bw_recovery_get_type ())
G_DECLARE_FINAL_TYPE (BwRecovery, bw_recovery, BW, RECOVERY, GObject)

/* Has `work` written soon, in the background; NULL says that nothing is unsaved. Takes `keys`. The
 * signal "failed" (const char *cause) comes once for a run of writes that fail. */
void bw_recovery_update (BwRecovery *self, const BwCollection *work, BwDraftKeys keys);
/* Takes `draft` over, for a document that was recovered from it. */
void bw_recovery_adopt (BwRecovery *self, BwDraft *draft);
/* Removes the files for good: the document is closed. */
void bw_recovery_end (BwRecovery *self);
