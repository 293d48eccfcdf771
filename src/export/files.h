/* An export of several files, which is written whole or not at all. */
#pragma once

#include "formats/progress.h"

typedef struct
{
  char *name;
  GBytes *bytes;
} BwExportFile;

GPtrArray *bw_export_files_new (void);
/* Takes the name and the bytes. */
void bw_export_files_add (GPtrArray *files, BwExportFile file);

/* Writes an array of BwExportFile. New files come first, and are removed again if one fails or the
 * work is stopped, by `progress` or by `interrupted`; both may be NULL. Files that exist are
 * replaced after them, and then it no longer stops. */
gboolean bw_export_files_write (const GPtrArray *files, GFile *folder, BwProgress *progress,
                                const atomic_bool *interrupted, GError **error);
