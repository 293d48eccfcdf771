/* Stamps: pieces that are kept in the settings, oldest first, for all windows and runs. */
#pragma once

#include "core/kind.h"

int bw_stamps_count (void);
/* NULL if there is no such stamp. */
BwLevel *bw_stamps_dup (int index);
/* Makes `piece` the newest stamp. FALSE if there is no room. */
gboolean bw_stamps_keep (const BwKind *kind, const BwMap *piece);
void bw_stamps_forget (int index);
