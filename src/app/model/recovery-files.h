/* The files of recovery.h. `path` is always that of the .boxw file. */
#pragma once

#include "app/model/recovery.h"

char *bw_recovery_new_path (void);
/* Makes the key file if need be. Returns its descriptor, or -1 if another editor has it. */
int bw_recovery_lock (const char *path);
char *bw_recovery_describe (BwDocument *document);
gboolean bw_recovery_write_keys (int lock, const char *keys, GError **error);
void bw_recovery_remove (const char *path);
