#include "document/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "document/changes.h"
#include "formats/replace-file.h"

enum
{
  PRIVATE_FOLDER = 0700,
  PRIVATE_FILE = 0600
};

static const char group[] = "Document";
static const char *const suffixes[BW_N_DRAFT_PARTS] = { ".boxw", ".changes.boxw", ".boxw.ini",
                                                        ".spare" };

static char *
dup_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "boxwright", "recovery", NULL);
}

static BwDraft *
draft_new (const char *id, gsize length)
{
  g_autofree char *folder = dup_folder ();
  BwDraft draft = { g_strdup_printf ("%s/%.*s", folder, (int) length, id), -1 };

  return g_memdup2 (&draft, sizeof draft);
}

BwDraft *
bw_draft_new (void)
{
  g_autofree char *id = g_uuid_string_random ();

  return draft_new (id, strlen (id));
}

void
bw_draft_keys_clear (BwDraftKeys *keys)
{
  bw_store_clear (&keys->store);
  g_clear_pointer (&keys->name, g_free);
  g_clear_pointer (&keys->damage, g_free);
  g_clear_pointer (&keys->place, g_free);
}

void
bw_draft_free (BwDraft *self)
{
  if (self->lock >= 0)
    close (self->lock);
  bw_draft_keys_clear (&self->keys);
  g_free (self->path);
  g_free (self);
}

static char *
dup_path (const BwDraft *self, BwDraftPart part)
{
  return g_strconcat (self->path, suffixes[part], NULL);
}

GFile *
bw_draft_dup_file (const BwDraft *self, BwDraftPart part)
{
  g_autofree char *path = dup_path (self, part);

  return g_file_new_for_path (path);
}

/* Makes the key file if need be. FALSE if another editor has it. */
static gboolean
lock (BwDraft *self)
{
  g_autofree char *folder = dup_folder ();
  g_autofree char *path = dup_path (self, BW_DRAFT_KEYS);

  if (self->lock >= 0 || g_mkdir_with_parents (folder, PRIVATE_FOLDER) < 0)
    return self->lock >= 0;
  self->lock = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE);
  /* A file system with no locks still gets its recovery files. */
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK)
    {
      close (self->lock);
      self->lock = -1;
    }
  return self->lock >= 0;
}

static void
set_key (GKeyFile *keys, const char *key, const char *value)
{
  if (value)
    g_key_file_set_string (keys, group, key, value);
}

static char *
dup_place (GFile *file)
{
  g_autoptr (GFile) host = file ? bw_file_dup_host_file (file) : NULL;
  g_autoptr (GFile) folder = host ? g_file_get_parent (host) : NULL;

  return folder ? g_file_get_parse_name (folder) : NULL;
}

gboolean
bw_draft_write_keys (BwDraft *self, const BwDraftKeys *keys, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *uri = keys->store.file ? g_file_get_uri (keys->store.file) : NULL;
  g_autofree char *place = dup_place (keys->store.file);
  gsize size = 0;

  set_key (file, "Name", keys->name);
  set_key (file, "Uri", uri);
  set_key (file, "Format", keys->store.format->name);
  set_key (file, "Encoding", keys->store.encoding);
  set_key (file, "Etag", keys->store.etag);
  set_key (file, "OmitsTesters", keys->store.omits_testers ? "true" : NULL);
  set_key (file, "Damage", keys->damage);
  set_key (file, "Place", place);

  g_autofree char *text = g_key_file_to_data (file, &size, NULL);

  /* The keys are written in place. Replacing the file would lose the lock on it. */
  if (lock (self) && pwrite (self->lock, text, size, 0) == (gssize) size
      && ftruncate (self->lock, (off_t) size) == 0)
    return TRUE;

  int cause = errno;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (cause), g_strerror (cause));
  return FALSE;
}

/* With damaged keys, the work still comes back, as an untitled document. */
static void
read_keys (BwDraft *self)
{
  g_autofree char *path = dup_path (self, BW_DRAFT_KEYS);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);

  g_autofree char *name = g_key_file_get_string (file, group, "Name", NULL);
  g_autofree char *uri = g_key_file_get_string (file, group, "Uri", NULL);
  g_autofree char *format_name = g_key_file_get_string (file, group, "Format", NULL);
  const BwFormat *format = uri && format_name ? bw_format_by_name (format_name) : NULL;

  self->keys = (BwDraftKeys){ g_strdup (name ? name : _ ("Untitled")), { NULL, &bw_format_boxw } };
  if (!format)
    return;
  self->keys.store = (BwStore){ g_file_new_for_uri (uri), format,
                                g_key_file_get_string (file, group, "Encoding", NULL),
                                g_key_file_get_string (file, group, "Etag", NULL),
                                g_key_file_get_boolean (file, group, "OmitsTesters", NULL) };
  self->keys.damage = g_key_file_get_string (file, group, "Damage", NULL);
  self->keys.place = g_key_file_get_string (file, group, "Place", NULL);
  if (!self->keys.place)
    self->keys.place = dup_place (self->keys.store.file);
}

void
bw_draft_remove (BwDraft *self)
{
  for (BwDraftPart part = 0; self->lock >= 0 && part < BW_N_DRAFT_PARTS; part++)
    {
      g_autofree char *path = dup_path (self, part);

      g_unlink (path);
    }
  if (self->lock >= 0)
    close (self->lock);
  self->lock = -1;
}

GPtrArray *
bw_drafts_find (void)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) bw_draft_free);
  g_autofree char *folder = dup_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name (listing));)
    {
      BwDraftPart part =
          g_str_has_suffix (name, suffixes[BW_DRAFT_SPARE]) ? BW_DRAFT_SPARE : BW_DRAFT_WHOLE;

      if (!g_str_has_suffix (name, suffixes[part])
          || g_str_has_suffix (name, suffixes[BW_DRAFT_CHANGES]))
        continue;

      g_autoptr (BwDraft) draft = draft_new (name, strlen (name) - strlen (suffixes[part]));

      if (lock (draft) && part == BW_DRAFT_SPARE)
        bw_draft_remove (draft);
      if (draft->lock < 0)
        continue;
      read_keys (draft);
      g_ptr_array_add (drafts, g_steal_pointer (&draft));
    }
  return drafts;
}

char *
bw_draft_describe (const BwDraft *self)
{
  g_autofree char *path = dup_path (self, BW_DRAFT_KEYS);
  GStatBuf status = { 0 };

  g_stat (path, &status);

  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (status.st_mtime);
  g_autofree char *when = g_date_time_format (time, "%x %X");

  if (!self->keys.place)
    return g_strdup_printf ("%s (%s)", self->keys.name, when);
  /* Translators: a file's name, its folder, and when it was last changed. */
  return g_strdup_printf (_ ("%s in %s (%s)"), self->keys.name, self->keys.place, when);
}

void
bw_draft_set_aside (const BwDraft *self, BwDraftPart part)
{
  g_autofree char *path = dup_path (self, part);
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  g_rename (path, aside);
}

/* Damaged changes leave the older work, with a warning. */
static void
apply_changes (const BwDraft *self, BwLoaded *loaded, GBytes *whole)
{
  g_autoptr (GFile) file = bw_draft_dup_file (self, BW_DRAFT_CHANGES);

  if (!g_file_query_exists (file, NULL))
    return;

  g_autoptr (BwLoaded) changes = bw_load_file (file, "", &(BwLoadOptions){ &bw_format_boxw }, NULL);
  g_autoptr (BwBase) base = bw_base_new (loaded->collection, whole);
  BwCollection *next = changes ? bw_changes_apply (base, changes->collection) : NULL;

  if (!next)
    {
      bw_draft_set_aside (self, BW_DRAFT_CHANGES);
      g_ptr_array_add (
          loaded->warnings,
          g_strdup (_ ("The last changes are damaged, so an earlier state was recovered.")));
      return;
    }
  bw_collection_unref (loaded->collection);
  loaded->collection = next;
}

BwLoaded *
bw_draft_load (const BwDraft *self, BwProgress *progress, GError **error)
{
  g_autoptr (GFile) file = bw_draft_dup_file (self, BW_DRAFT_WHOLE);
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, progress->cancellable, NULL, error);
  BwLoaded *loaded =
      bytes ? bw_load_data (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), name,
                            &(BwLoadOptions){ &bw_format_boxw, .progress = progress }, error)
            : NULL;

  if (loaded)
    apply_changes (self, loaded, bytes);
  return loaded;
}
