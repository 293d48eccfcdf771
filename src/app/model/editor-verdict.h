/* What the user can do about the verdict. */
#pragma once

#include "app/model/prospect.h"

/* Whether edits and moves start a search. Turning that off also ends the searches under way. */
void bw_editor_set_searching (BwEditor *self, gboolean automatic, BwLimits limits);
/* Searches now, and longer than the last time. */
void bw_editor_search (BwEditor *self);
void bw_editor_stop_search (BwEditor *self);

void bw_editor_watch_verdict (BwEditor *self);
void bw_editor_keep_verdict (BwEditor *self);
/* Marks the cells that make the level unsolvable, or takes the marks off again. */
void bw_editor_show_verdict_cells (BwEditor *self);
void bw_editor_ask_hint (BwEditor *self);
void bw_editor_back_to_winnable (BwEditor *self);
