/* Writes an export of several files into a folder, and leaves no new files behind if that fails. */
#pragma once

#include "formats/progress.h"

typedef struct
{
  char *name;
  GBytes *bytes;
} BwExportFile;

/* Returns an empty array of BwExportFile, which frees its elements. */
GPtrArray *bw_export_files_new (void);
/* Adds a file, and takes ownership of its name and its bytes. */
void bw_export_files_add (GPtrArray *files, BwExportFile file);

/* Writes an array of BwExportFile. Files that do not exist yet are written first, and are removed
 * again if any write fails or the work is stopped. `progress` and `interrupted` can each stop it,
 * and may be NULL. Existing files are replaced last; from then on the work cannot be stopped. */
gboolean bw_export_files_write (const GPtrArray *files, GFile *folder, BwProgress *progress,
                                const atomic_bool *interrupted, GError **error);
