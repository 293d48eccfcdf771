/* Design mode: pens, gestures and edits of the current level's map.
 *
 * Cells are those of the level as it was when the gesture began. */
#pragma once

#include "app/model/editor.h"

void bw_editor_set_pen (BwEditor *self, guint pen);
/* Drops a floating piece first. */
void bw_editor_set_tool (BwEditor *self, const BwTool *tool);
void bw_editor_set_symmetry (BwEditor *self, BwSymmetry symmetry);
/* What the cell would become under the pen; FALSE where the pen does not reach. */
gboolean bw_editor_preview_pen (BwEditor *self, BwPoint at, guint8 *cell);

/* The pointer, in either mode. */
void bw_editor_press (BwEditor *self, BwPoint at, BwBrushMode mode);
/* As bw_editor_drag(), for a motion that another follows at once. */
void bw_editor_pass_over (BwEditor *self, BwPoint at);
void bw_editor_drag (BwEditor *self, BwPoint at);
void bw_editor_release (BwEditor *self);
/* Returns whether there was anything to cancel. */
gboolean bw_editor_cancel (BwEditor *self);

/* The keys, in either mode. */
void bw_editor_arrow (BwEditor *self, BwDirection direction);
void bw_editor_act_at_cursor (BwEditor *self, BwBrushMode mode);

void bw_editor_commit_edit (BwEditor *self, const BwEdit *edit, const char *name);
void bw_editor_reframe (BwEditor *self, BwRect frame);
void bw_editor_set_setting (BwEditor *self, guint index, gint64 value);
void bw_editor_trim (BwEditor *self);
