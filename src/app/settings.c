#include "app/settings.h"

#include "document/store.h"
#include "host/host.h"

enum
{
  MAX_RECENT = 10
};

GSettings *
bw_settings (void)
{
  static GSettings *settings;

  if (settings)
    return settings;

  g_autofree char *folder = bw_host_find_folder ("data/settings", BW_PKGDATADIR);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema =
      source ? g_settings_schema_source_lookup (source, BW_APP_ID, FALSE) : NULL;

  settings = schema ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (BW_APP_ID);
  return settings;
}

void
bw_settings_set_recent (GFile *file, gboolean is_recent)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) old = g_settings_get_strv (bw_settings (), "recent-files");
  const char *uris[MAX_RECENT + 1] = { is_recent ? uri : NULL };

  for (int from = 0, to = is_recent; old[from] && to < MAX_RECENT; from++)
    if (!g_str_equal (old[from], uri))
      uris[to++] = old[from];
  g_settings_set_strv (bw_settings (), "recent-files", uris);
}

static void
refill (GMenu *menu)
{
  g_auto (GStrv) uris = g_settings_get_strv (bw_settings (), "recent-files");

  g_menu_remove_all (menu);
  for (char **uri = uris; *uri; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (*uri);
      g_autofree char *name = bw_file_dup_name (file);
      g_autoptr (GString) label = g_string_new (name);

      /* A menu takes a lone underscore for a mnemonic. */
      g_string_replace (label, "_", "__", 0);

      g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);

      g_menu_item_set_action_and_target (item, "app.open-uri", "s", *uri);
      g_menu_append_item (menu, item);
    }
}

void
bw_settings_fill_recent_menu (GMenu *menu)
{
  g_signal_connect_object (bw_settings (), "changed::recent-files", G_CALLBACK (refill), menu,
                           G_CONNECT_SWAPPED);
  refill (menu);
}

void
bw_settings_set_last (GFile *file, guint level)
{
  g_autofree char *uri = g_file_get_uri (file);

  g_settings_set (bw_settings (), "last-document", "(su)", uri, level);
}

GFile *
bw_settings_dup_last (guint *level)
{
  g_autofree char *uri = NULL;

  g_settings_get (bw_settings (), "last-document", "(su)", &uri, level);
  return *uri && g_settings_get_boolean (bw_settings (), "restore-last") ? g_file_new_for_uri (uri)
                                                                         : NULL;
}
