/* Takes in what playtesters send back from an exported page. */
#pragma once

#include "editor/editor.h"

/* Adds the games of a report to their levels, in one undo step. Returns FALSE, having done nothing,
 * if it is no report, or has none of the document's levels. */
gboolean bw_editor_take_report (BwEditor *self, const BwCollection *report);
