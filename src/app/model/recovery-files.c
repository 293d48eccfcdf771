#include "app/model/recovery-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum
{
  PRIVATE_FOLDER = 0700,
  PRIVATE_FILE = 0600
};

static const char group[] = "Document";

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "boxwright", "recovery", NULL);
}

static char *
dup_keys_path (const char *path)
{
  return g_strconcat (path, ".ini", NULL);
}

char *
bw_recovery_new_path (void)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *id = g_uuid_string_random ();

  return g_strdup_printf ("%s/%s.boxw", folder, id);
}

int
bw_recovery_lock (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *keys_path = dup_keys_path (path);
  int fd = g_mkdir_with_parents (folder, PRIVATE_FOLDER) < 0
               ? -1
               : g_open (keys_path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);

  /* A file system with no locks still gets its recovery files. */
  if (fd >= 0 && flock (fd, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK)
    {
      close (fd);
      return -1;
    }
  return fd;
}

static void
set_key (GKeyFile *keys, const char *key, const char *value)
{
  if (value)
    g_key_file_set_string (keys, group, key, value);
}

char *
bw_recovery_describe (BwDocument *document)
{
  const BwStore *store = bw_document_store (document);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *name = bw_document_dup_name (document);
  g_autofree char *uri = store->file ? g_file_get_uri (store->file) : NULL;

  set_key (keys, "Name", name);
  set_key (keys, "Uri", uri);
  set_key (keys, "Format", store->format->name);
  set_key (keys, "Encoding", store->encoding);
  /* Without the tag, the first save asks before it replaces the levels that could not be read. */
  set_key (keys, "Etag",
           bw_document_file_has_damage (document) ? NULL : bw_document_etag (document));
  return g_key_file_to_data (keys, NULL, NULL);
}

/* In place, since the lock belongs to this very file. */
gboolean
bw_recovery_write_keys (int lock, const char *keys, GError **error)
{
  gssize size = (gssize) strlen (keys);

  if (lock >= 0 && pwrite (lock, keys, size, 0) == size && ftruncate (lock, size) == 0)
    return TRUE;

  int cause = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  return FALSE;
}

void
bw_recovery_remove (const char *path)
{
  g_autofree char *keys_path = dup_keys_path (path);

  g_unlink (path);
  g_unlink (keys_path);
}

/* With damaged keys, the work still comes back, as an untitled document. */
static void
read_keys (BwOrphan *orphan)
{
  g_autofree char *keys_path = dup_keys_path (orphan->path);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  g_key_file_load_from_file (keys, keys_path, G_KEY_FILE_NONE, NULL);

  g_autofree char *name = g_key_file_get_string (keys, group, "Name", NULL);
  g_autofree char *uri = g_key_file_get_string (keys, group, "Uri", NULL);
  g_autofree char *format_name = g_key_file_get_string (keys, group, "Format", NULL);
  const BwFormat *format = uri && format_name ? bw_format_by_name (format_name) : NULL;

  orphan->name = g_strdup (name ? name : _("Untitled"));
  orphan->store.format = &bw_format_boxw;
  if (format)
    orphan->store = (BwStore){ g_file_new_for_uri (uri), format,
                               g_key_file_get_string (keys, group, "Encoding", NULL) };
  orphan->etag = g_key_file_get_string (keys, group, "Etag", NULL);
}

GPtrArray *
bw_orphans_find (void)
{
  GPtrArray *orphans = g_ptr_array_new_with_free_func ((GDestroyNotify) bw_orphan_free);
  g_autofree char *folder = dup_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name (listing));)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      int lock = g_str_has_suffix (name, ".boxw") ? bw_recovery_lock (path) : -1;

      if (lock < 0)
        continue;

      BwOrphan *orphan = g_new (BwOrphan, 1);

      *orphan = (BwOrphan){ g_steal_pointer (&path), .lock = lock };
      read_keys (orphan);
      g_ptr_array_add (orphans, orphan);
    }
  return orphans;
}

void
bw_orphan_free (BwOrphan *orphan)
{
  if (orphan->lock >= 0)
    close (orphan->lock);
  bw_store_clear (&orphan->store);
  g_free (orphan->path);
  g_free (orphan->name);
  g_free (orphan->etag);
  g_free (orphan);
}

void
bw_orphan_discard (const BwOrphan *orphan)
{
  bw_recovery_remove (orphan->path);
}

void
bw_orphan_set_aside (const BwOrphan *orphan)
{
  g_autofree char *aside = g_strconcat (orphan->path, ".damaged", NULL);

  if (g_rename (orphan->path, aside) == 0)
    bw_recovery_remove (orphan->path);
}
