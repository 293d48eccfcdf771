/* What the export dialog shows of an export before it is written. */
#pragma once

#include <gtk/gtk.h>

#include "document/exporting.h"

/* Fills the dialog's preview and size in the background, unless that is cancelled first. Takes
 * `content`. */
void bw_preview_export (GtkBuilder *dialog, BwExportContent *content, GCancellable *cancellable);

gboolean bw_can_copy_export (const BwExportContent *content);
/* Takes `content`. */
void bw_copy_export (BwDocument *document, BwExportContent *content, GdkClipboard *clipboard);
