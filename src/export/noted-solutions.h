/* Finds solutions that are written in a level's texts, in whatever notation, so that an export
 * without solutions does not give them away. */
#pragma once

#include "core/level.h"

/* Removes such solutions from the title, the notes and the comments, and returns whether there were
 * any. `level` is the level that the texts belong to, or NULL for a collection's texts. */
gboolean bw_texts_remove_solutions (BwTexts *texts, const BwLevel *level);
