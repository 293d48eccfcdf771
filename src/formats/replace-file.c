/* g_file_replace() is not used, because it is not always atomic: it overwrites a linked file in
 * place, and does the same whenever it cannot copy the owner. */
#include "formats/replace-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

enum
{
  MAX_LINKS = 40,
  NEW_FILE_MODE = 0666,
  PERMISSION_BITS = 07777,
  WRITE_BITS = 0222
};

/* The static functions below that return an int give 0 for success, or else an errno. */
static int
result_of (int status)
{
  return status < 0 ? errno : 0;
}

static int
write_all (int fd, GBytes *bytes)
{
  gsize size = 0;
  const char *at = g_bytes_get_data (bytes, &size);

  while (size > 0)
    {
      gssize written = write (fd, at, size);

      if (written < 0 && errno != EINTR)
        return errno;
      at += MAX (written, 0);
      size -= MAX (written, 0);
    }
  return 0;
}

static int
sync_file (int fd)
{
  int result = result_of (fsync (fd));

  return result == EINVAL || result == ENOSYS || result == ENOTSUP ? 0 : result;
}

static int
close_after (int fd, int result)
{
  int closed = result_of (close (fd));

  return result ? result : closed;
}

/* Returns the path that a chain of symbolic links ends at, even if no file is there yet. */
static char *
follow_links (const char *path)
{
  char *current = g_strdup (path);

  for (int hops = 0; hops < MAX_LINKS; hops++)
    {
      g_autofree char *target = g_file_read_link (current, NULL);
      g_autofree char *folder = g_path_get_dirname (current);

      if (!target)
        break;
      g_free (current);
      current =
          g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
    }
  return current;
}

/* The file system may refuse this, or the file may be another user's. The save still counts as
 * successful. */
static void
copy_ownership (int fd, const struct stat *old)
{
  if (fchown (fd, old->st_uid, old->st_gid) < 0 && fchown (fd, (uid_t) -1, old->st_gid) < 0)
    g_debug ("The owner was not kept: %s", g_strerror (errno));
  if (fchmod (fd, old->st_mode & PERMISSION_BITS) < 0)
    g_debug ("The permissions were not kept: %s", g_strerror (errno));
}

static void
sync_folder (const char *folder)
{
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0)
    close_after (fd, sync_file (fd));
}

static int
replace_by_rename (const char *path, GBytes *bytes, const struct stat *old,
                   GCancellable *cancellable)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = g_build_filename (folder, ".boxwright-XXXXXX", NULL);
  int fd = g_mkstemp_full (temporary, O_WRONLY | O_CLOEXEC,
                           old ? (int) (old->st_mode & NEW_FILE_MODE) : NEW_FILE_MODE);

  if (fd < 0)
    return errno;
  if (old)
    copy_ownership (fd, old);

  int result = write_all (fd, bytes);

  result = close_after (fd, result ? result : sync_file (fd));
  if (!result && g_cancellable_is_cancelled (cancellable))
    result = ECANCELED;
  if (!result)
    result = result_of (g_rename (temporary, path));
  if (result)
    g_unlink (temporary);
  else
    sync_folder (folder);
  return result;
}

static int
overwrite (int fd, GBytes *bytes)
{
  int result = lseek (fd, 0, SEEK_SET) < 0 ? errno : write_all (fd, bytes);

  if (!result)
    result = result_of (ftruncate (fd, (off_t) g_bytes_get_size (bytes)));
  return result ? result : sync_file (fd);
}

/* Overwrites a file whose folder is not writable, as when the sandbox was given only the file. If
 * the write fails, the old bytes are written back. */
static int
replace_in_place (const char *path, GBytes *bytes)
{
  char *contents = NULL;
  gsize size = 0;

  if (!g_file_get_contents (path, &contents, &size, NULL))
    return EACCES;

  g_autoptr (GBytes) old = g_bytes_new_take (contents, size);
  int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);

  if (fd < 0)
    return errno;

  int result = overwrite (fd, bytes);

  if (result)
    overwrite (fd, old);
  return close_after (fd, result);
}

static int
replace_path (const char *given, GBytes *bytes, GCancellable *cancellable)
{
  struct stat old;
  int missing = result_of (stat (given, &old));

  if (missing && missing != ENOENT)
    return missing;
  /* A pipe or a device is written to, never replaced. */
  if (!missing && !S_ISREG (old.st_mode))
    {
      int fd = g_open (given, O_WRONLY | O_CLOEXEC, 0);

      return fd < 0 ? errno : close_after (fd, write_all (fd, bytes));
    }

  g_autofree char *path = follow_links (given);

  if (missing)
    return replace_by_rename (path, bytes, NULL, cancellable);
  /* A rename would replace even a read-only file, so the permissions are checked here. */
  if (!(old.st_mode & WRITE_BITS))
    return EACCES;
  if (g_access (path, W_OK) < 0)
    return errno;

  int result = replace_by_rename (path, bytes, &old, cancellable);
  gboolean folder_is_read_only =
      result == EACCES || result == EPERM || result == EROFS || result == EBUSY;

  return folder_is_read_only ? replace_in_place (path, bytes) : result;
}

gboolean
bw_replace_file (GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  if (!g_file_is_native (file))
    return g_file_replace_contents (file, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                    NULL, FALSE, G_FILE_CREATE_NONE, NULL, cancellable, error);

  int result = replace_path (g_file_peek_path (file), bytes, cancellable);

  if (result)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (result), g_strerror (result));
  return result == 0;
}

char *
bw_file_dup_etag (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);
  const char *etag =
      info ? g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;

  /* Where the clock is coarse, two writes can have the same time. The size helps to tell them
   * apart. */
  return etag ? g_strdup_printf (
             "%s/%" G_GUINT64_FORMAT, etag,
             g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE))
              : NULL;
}

gboolean
bw_file_is_portal_grant (GFile *file)
{
  g_autoptr (GFile) own = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) sandboxed = g_file_new_for_path ("/run/flatpak/doc");

  return g_file_has_prefix (file, own) || g_file_has_prefix (file, sandboxed);
}

GFile *
bw_file_dup_host_file (GFile *file)
{
  char path[PATH_MAX + 1] = "";

  if (!bw_file_is_portal_grant (file))
    return g_object_ref (file);
  return getxattr (g_file_peek_path (file), "user.document-portal.host-path", path, PATH_MAX) > 0
             ? g_file_new_for_path (path)
             : NULL;
}

static char *
dup_file_id (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info ? g_strdup (g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

static gboolean
have_equal (char *(*dup_text) (GFile *file), GFile *a, GFile *b)
{
  g_autofree char *of_a = dup_text (a);
  g_autofree char *of_b = dup_text (b);

  return of_a && g_strcmp0 (of_a, of_b) == 0;
}

static gboolean
lead_to_one_file (GFile *a, GFile *b)
{
  return g_file_equal (a, b) || have_equal (dup_file_id, a, b);
}

gboolean
bw_file_is_same (GFile *a, GFile *b)
{
  if (lead_to_one_file (a, b))
    return TRUE;

  /* The portal gives a file a new path and inode each time that it grants it. */
  g_autoptr (GFile) host_a = bw_file_dup_host_file (a);
  g_autoptr (GFile) host_b = bw_file_dup_host_file (b);

  if (host_a && host_b)
    return lead_to_one_file (host_a, host_b);
  /* The portal does not tell the real path, so compare the name, the time of the last change and
   * the size. */
  return have_equal (g_file_get_basename, a, b) && have_equal (bw_file_dup_etag, a, b);
}
