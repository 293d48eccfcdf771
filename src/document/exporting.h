/* Exporting: a copy in another format, which leaves the levels and their file as they are. */
#pragma once

#include "editor/editor.h"
#include "export/content.h"

/* Asks where to. The format comes first, since the portal takes no other extension later. */
void bw_editor_export (BwEditor *self, const BwExportChoice *choice);
/* Repeats the last export, with the same levels, whichever are selected now. It asks where to only
 * if that was before the document was opened, and asks before it replaces a file that has changed.
 * Returns FALSE if there was none, or if its levels are gone or unknown. */
gboolean bw_editor_export_again (BwEditor *self, const BwSkin *skin);
/* The settings of the last export, or the defaults. */
BwExportChoice bw_editor_last_export (BwEditor *self);
/* Guards an imported text, and has the next export start from its legend, format and name, unless
 * an earlier import or export has set those. `file` and `format` may be NULL. */
void bw_editor_suggest_export (BwEditor *self, GFile *file, const char *format,
                               const BwLegend *legend);

/* Of the last commit. */
BwExportContent *bw_editor_dup_export_content (BwEditor *self, const BwExportChoice *choice);
/* What such an export leaves out, and which of its levels are unsolvable, a line each. */
char *bw_editor_describe_export (BwEditor *self, const BwExportChoice *choice);
