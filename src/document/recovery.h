/* Keeps a document's unsaved work in a draft, for the start after a crash. */
#pragma once

#include "document/draft.h"

#define BW_TYPE_RECOVERY (bw_recovery_get_type ())
G_DECLARE_FINAL_TYPE (BwRecovery, bw_recovery, BW, RECOVERY, GObject)

/* Schedules a background write of `work`; NULL says that nothing is unsaved. Takes what `keys`
 * holds. If writes fail, the signal "failed" (const char *cause) comes for the first of them in a
 * row. */
void bw_recovery_update (BwRecovery *self, const BwCollection *work, BwDraftKeys keys);
/* Takes `draft`, and goes on writing to its files. It is for a document that was recovered from
 * it. */
void bw_recovery_adopt (BwRecovery *self, BwDraft *draft);
/* Removes the files for good: the document is closed. */
void bw_recovery_end (BwRecovery *self);
