#include "app/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/look.h"
#include "app/settings.h"

/* The preferences close, so that the skin can be seen on the board. */
static void
on_skin (GtkWidget *row, GtkWidget *parent)
{
  bw_close_preferences (row);
  gtk_widget_activate_action (parent, "win.skin", NULL);
}

void
bw_show_preferences (BwWindow *parent)
{
  /* Its controls are bound to actions and settings, so each takes effect at once. */
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (BW_RESOURCES "/preferences-dialog.ui");
  GtkWidget *form = bw_built (builder, "form");

  g_settings_bind (bw_settings (), "search-seconds", bw_built (builder, "seconds"), "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (bw_settings (), "search-memory", bw_built (builder, "memory"), "value",
                   G_SETTINGS_BIND_DEFAULT);
  gtk_widget_insert_action_group (
      form, "app", G_ACTION_GROUP (gtk_window_get_application (GTK_WINDOW (parent))));
  g_signal_connect_object (bw_built (builder, "skin"), "activated", G_CALLBACK (on_skin), parent,
                           0);
  bw_present_preferences (GTK_WINDOW (parent), ADW_PREFERENCES_PAGE (form));
}
