/* The key to its symbols that a text often has in a comment, such as "1 = wall, 2 = box". */
#pragma once

#include "core/legend.h"

/* Has only walls, slots and pieces; it is empty if the text has no such key. */
BwLegend bw_find_key (const char *text);
