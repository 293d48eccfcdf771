#include "document/store.h"

#include <glib/gi18n-lib.h>

#include "formats/replace-file.h"

BwStore
bw_store_copy (const BwStore *store)
{
  return (BwStore){ store->file ? g_object_ref (store->file) : NULL, store->format,
                    g_strdup (store->encoding), g_strdup (store->etag), store->omits_testers };
}

void
bw_store_clear (BwStore *store)
{
  g_clear_object (&store->file);
  g_clear_pointer (&store->encoding, g_free);
  g_clear_pointer (&store->etag, g_free);
}

char *
bw_file_dup_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name ? name : "");
}

gboolean
bw_file_exists (GFile *file)
{
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL);

  return type != G_FILE_TYPE_UNKNOWN && type != G_FILE_TYPE_SYMBOLIC_LINK;
}

char *
bw_file_describe_absence (GFile *file)
{
  g_autofree char *name = bw_file_dup_name (file);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  /* The portal has a folder for each grant, which stays if only the file has gone. */
  gboolean has_lapsed = bw_file_is_portal_grant (file) && !g_file_query_exists (folder, NULL);

  if (!has_lapsed)
    return g_strdup_printf (_ ("“%s” was moved or deleted."), name);
  return g_strdup_printf (
      _ ("Access to “%s” has ended. A file that is opened by a double click or a drop is shared "
         "only until logout; choose it in a file dialog to keep access."),
      name);
}
