/* Changes what the lists show without stalling the window. */
#pragma once

#include "editor/editor.h"

/* The last one asked for, which may not be in force yet. */
const BwLevelQuery *bw_editor_query (BwEditor *self);
/* It is in force at once in a small collection, and else after some turns of the main loop. */
void bw_editor_ask_query (BwEditor *self, const BwLevelQuery *query);
gboolean bw_editor_is_querying (BwEditor *self);
/* The same, keeping the rest of the query. */
void bw_editor_filter_levels (BwEditor *self, const char *text, BwFilter filter);
