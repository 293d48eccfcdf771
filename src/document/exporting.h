/* Exporting a document: writing a copy in another format, which leaves the levels and their own
 * file as they are. Each function returns at once; the questions go through the document's prompts,
 * and the write is one of its jobs. */
#pragma once

#include "document/document.h"
#include "export/content.h"

/* Asks where to, and writes the levels at `indices`, which it takes. The format is chosen before
 * the file dialog, since Flatpak's portal allows no change of the extension afterwards. */
void bw_document_export (BwDocument *self, const BwExportChoice *choice, GArray *indices);
/* Repeats the last export, with the same levels. It asks where to only if that export was before
 * the document was opened, and asks before it replaces a file that has changed. `skin` may be NULL.
 * Returns FALSE, having done nothing, if there was no export, or if its levels are gone or unknown.
 */
gboolean bw_document_export_again (BwDocument *self, const BwSkin *skin);
/* The options that the export dialog starts with: those of the last export, or the defaults. */
BwExportChoice bw_document_export_choice (BwDocument *self);
/* Guards a text that levels were imported from. The next export starts with its legend, format and
 * name, unless an earlier import or export has set those. `file` and `format` may be NULL. */
void bw_document_note_import (BwDocument *self, GFile *file, const char *format,
                              const BwLegend *legend);
