/* Replaces a file atomically, so that a crash leaves either the whole old file or the whole new
 * one. Also tells whether a file has changed, and whether two paths are one file. */
#pragma once

#include <gio/gio.h>

/* Writes `bytes` to the file and syncs it to disk. It follows symbolic links, and keeps the owner
 * and the permissions. If the folder is not writable, it overwrites the file in place, which is not
 * atomic. The error names no file. */
gboolean bw_replace_file (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error);
/* Returns a text that changes whenever the file does, or NULL if there is no such file. The caller
 * frees it. */
char *bw_file_dup_etag (GFile *file);
/* Whether both paths lead to the same file, also through links or Flatpak's document portal. */
gboolean bw_file_is_same (GFile *a, GFile *b);
/* Whether it is a path of Flatpak's document portal, which may last only until logout. */
gboolean bw_file_is_portal_grant (GFile *file);
/* Returns a new reference to the file as it is known outside the sandbox: for any path but a
 * portal's, that is `file` itself. Returns NULL if the portal is too old to tell. */
GFile *bw_file_dup_host_file (GFile *file);
