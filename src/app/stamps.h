/* Stamps: pieces that are kept in the settings, oldest first, for all windows and runs. */
#pragma once

#include "core/kind.h"

int bw_stamps_count (void);
/* Returns the stamp as a new level, or NULL if there is none at `index`. */
BwLevel *bw_stamps_dup (int index);
/* Makes `piece` the newest stamp. FALSE if there is no room. */
gboolean bw_stamps_keep (const BwKind *kind, const BwMap *piece);
void bw_stamps_forget (int index);
