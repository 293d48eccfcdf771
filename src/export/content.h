/* Makes the bytes of an export, for both the window and the command line. A BwExportContent holds
 * references to all that it needs and never changes, so it may be used on a worker thread. Whatever
 * these functions return belongs to the caller, and `progress` may be NULL. */
#pragma once

#include "export/choice.h"

typedef struct
{
  BwExportChoice choice;
  BwSkin *skin; /* a reference that keeps `choice.skin` alive */
  BwCollection *snapshot;
  /* The positions in `snapshot` of the levels to export, as guint. */
  GArray *indices;
} BwExportContent;

/* Copies the choice, references `snapshot`, and takes ownership of `indices`. */
BwExportContent *bw_export_content_new (const BwExportChoice *choice, const BwCollection *snapshot,
                                        GArray *indices);
void bw_export_content_free (BwExportContent *self);

/* Returns one file with all the levels. The format must not be a picture format that has
 * `make_files`. */
GBytes *bw_export_content_bytes (const BwExportContent *self, BwProgress *progress, GError **error);
/* Returns an array of BwExportFile, for a choice that has several files. Their names are made from
 * `name` and the levels' numbers. */
GPtrArray *bw_export_content_files (const BwExportContent *self, const char *name,
                                    BwProgress *progress, GError **error);
/* Returns sentences for the user: one for each thing that the export leaves out or changes without
 * being asked to, and for each thing that may trouble another program. */
GStrv bw_export_content_dup_remarks (const BwExportContent *self);
/* Returns what the format cannot hold of the things that the options keep. `choice.format` must be
 * set. */
BwLoss bw_export_content_format_losses (const BwExportContent *self);

gboolean bw_export_content_is_text (const BwExportContent *self);
/* Returns a preview of the first levels: text if the format is text, and otherwise a small PNG
 * picture. */
GBytes *bw_export_content_preview (const BwExportContent *self, GError **error);
/* Estimates the export's size in bytes from a sample of its levels. Returns 0 for a short export,
 * and if the sample fails. */
guint64 bw_export_content_estimate (const BwExportContent *self, BwProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwExportContent, bw_export_content_free)
