/* Exporting all levels or the picked ones. The document does the writing; see exporting.h. */
#pragma once

#include "document/exporting.h"
#include "editor/editor.h"

/* Returns what an export with `choice` would write now, for a preview. The caller frees it. */
BwExportContent *bw_export_content_of (BwEditor *editor, const BwExportChoice *choice);
/* Returns a new text: what `content` leaves out, and which of its levels have no solution. */
char *bw_export_describe (BwEditor *editor, const BwExportContent *content);
void bw_command_export (BwEditor *editor, const BwExportChoice *choice);
