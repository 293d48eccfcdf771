/* The pointer and the keys on the board. The interaction in progress gets them; if there is none,
 * the tool begins one. Cells are those of the current level, and may lie past its edge. */
#pragma once

#include "editor/editor.h"

void bw_editor_press (BwEditor *self, BwPoint at, BwBrushMode mode);
/* `is_passing` says that another motion follows at once, so the board need not be brought up to
 * date. */
void bw_editor_drag (BwEditor *self, BwPoint at, gboolean is_passing);
void bw_editor_release (BwEditor *self);
void bw_editor_arrow (BwEditor *self, BwDirection direction);
/* Space paints at the cursor, and Delete erases there. */
void bw_editor_act_at_cursor (BwEditor *self, BwBrushMode mode);

/* Sets `*cell` to what a click at `at` would paint. Returns FALSE if a click would paint nothing.
 */
gboolean bw_editor_preview_pen (BwEditor *self, BwPoint at, guint8 *cell);
/* The cell's place and content, in words. */
char *bw_editor_describe_cell (BwEditor *self, BwPoint at);
