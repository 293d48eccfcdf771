/* Finds solutions that are written in a level's texts, in whatever notation, so that an export
 * without solutions does not give them away. */
#pragma once

#include "core/level.h"

/* Takes them out of the title, the notes and the comments. `level` is the one that the texts belong
 * to, or NULL for a collection's. Returns whether there were any. */
gboolean bw_texts_remove_solutions (BwTexts *texts, const BwLevel *level);
