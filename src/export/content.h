/* The bytes of an export, for the window and the command line alike. It may be used on a worker
 * thread. */
#pragma once

#include "export/choice.h"

typedef struct
{
  BwExportChoice choice;
  BwSkin *skin; /* holds the choice's */
  BwCollection *snapshot;
  GArray *indices;
} BwExportContent;

/* Takes `indices`. */
BwExportContent *bw_export_content_new (const BwExportChoice *choice, const BwCollection *snapshot,
                                        GArray *indices);
void bw_export_content_free (BwExportContent *self);

/* All levels in one file, for a format that has no `make_files`. */
GBytes *bw_export_content_bytes (const BwExportContent *self, BwProgress *progress, GError **error);
/* Returns an array of BwExportFile, named after `name`, for a choice of several files. */
GPtrArray *bw_export_content_files (const BwExportContent *self, const char *name,
                                    BwProgress *progress, GError **error);
/* A sentence for each thing that is left out or changed although the user has not asked for that,
 * and for what another program may trip over. */
GStrv bw_export_content_dup_remarks (const BwExportContent *self);
/* What its level format cannot hold of all that the options keep. */
BwLoss bw_export_content_format_losses (const BwExportContent *self);

gboolean bw_export_content_is_text (const BwExportContent *self);
/* Of the first levels: text if the export is that, and else a small PNG picture. */
GBytes *bw_export_content_preview (const BwExportContent *self, GError **error);
/* In bytes, from a sample. 0 for a short export, and where a sample does not tell. */
guint64 bw_export_content_estimate (const BwExportContent *self, BwProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwExportContent, bw_export_content_free)
