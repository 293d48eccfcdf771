/* The interaction of a tool: a gesture over cells, from a press to its release. Its cells are those
 * of the level as it was when it began. */
#pragma once

#include "editor/editor.h"

void bw_stroke_begin (BwEditor *editor, const BwTool *tool, BwPoint at, BwBrushMode mode);
