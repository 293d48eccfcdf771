/* Level titles: which to show in lists, and how Retitle makes them from a pattern. */
#pragma once

#include "core/level.h"

/* The title to show beside the level's number. It is "" if the title is itself only a number, such
 * as "12", "#12" or "12.". The string belongs to the level. */
const char *bw_level_caption (const BwLevel *level);
/* Returns a new string: `pattern` with {title} replaced by `title`, and {n} by `number`. More n's
 * pad the number with zeros, so {nnn} turns 7 into 007. */
char *bw_title_from_pattern (const char *pattern, const char *title, guint number);
