/* What a level is called: beside its number, and by a pattern. */
#pragma once

#include "core/level.h"

/* The title to show beside a level's number: empty where it is only a number itself. */
const char *bw_level_caption (const BwLevel *level);
/* In `pattern`, {title} stands for `title`, and {n} for `number`, with at least a digit for each
 * n: {nnn} gives 007. All else stays as it is. */
char *bw_title_from_pattern (const char *pattern, const char *title, guint number);
