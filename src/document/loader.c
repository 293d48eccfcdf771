#include "document/loader.h"

#include <glib/gi18n-lib.h>

enum
{
  MAX_WARNINGS_SHOWN = 8
};

char *
bw_loaded_describe_damage (const BwLoaded *loaded)
{
  const GPtrArray *warnings = loaded->warnings;

  if (warnings->len == 0)
    return NULL;

  GString *text = g_string_new (NULL);
  guint more = warnings->len - MIN (warnings->len, MAX_WARNINGS_SHOWN);

  for (guint i = 0; i < warnings->len - more; i++)
    g_string_append_printf (text, "%s\n", (const char *) warnings->pdata[i]);
  if (more > 0)
    g_string_append_printf (
        text, ngettext ("There is %u more warning.", "There are %u more warnings.", more), more);
  return g_strchomp (g_string_free (text, FALSE));
}

/* A draft of version 0.1.0 marks a file that was not read whole only by having no etag. */
static void
find_old_damage (BwDraftKeys *keys, BwProgress *progress)
{
  g_autoptr (BwLoaded) own = keys->store.file && !keys->store.etag && !keys->damage
                                 ? bw_load_file (keys->store.file, keys->name,
                                                 &(BwLoadOptions){ .progress = progress }, NULL)
                                 : NULL;

  if (own)
    keys->damage = bw_loaded_describe_damage (own);
}

static void
load (gpointer data, BwProgress *progress, GError **error)
{
  BwLoader *self = data;
  BwLoadOptions options = { .encoding = self->encoding, .progress = progress };

  self->loaded = self->draft ? bw_draft_load (self->draft, progress, error)
                             : bw_load_file (self->file, self->name, &options, error);
  if (self->draft)
    find_old_damage (&self->draft->keys, progress);
  else if (!self->loaded && !bw_file_exists (self->file))
    self->absence = bw_file_describe_absence (self->file);
}

void
bw_loader_run_async (BwLoader *self, BwJobs *jobs, GAsyncReadyCallback callback, gpointer user_data)
{
  self->name = self->draft ? g_strdup (self->draft->keys.name) : bw_file_dup_name (self->file);

  g_autofree char *title = g_strdup_printf (_ ("Opening “%s”"), self->name);

  bw_jobs_run_async (jobs, title, BW_JOB_READS, load, self, callback, user_data);
}

BwLoaded *
bw_loader_run_finish (BwLoader *self, GAsyncResult *result, GError **error)
{
  return bw_jobs_run_finish (result, error) ? self->loaded : NULL;
}

void
bw_loader_clear (BwLoader *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->encoding, g_free);
  g_clear_pointer (&self->draft, bw_draft_free);
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->loaded, bw_loaded_free);
  g_clear_pointer (&self->absence, g_free);
}
