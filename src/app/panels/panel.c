#include "app/panels/panel.h"

typedef struct
{
  BwEditor *editor;
  BwChange changes;
  BwPanelUpdate update;
} Follower;

static const char follower_key[] = "bw-follower";
static const char editor_key[] = "bw-editor";

static void
free_follower (Follower *follower)
{
  g_object_unref (follower->editor);
  g_free (follower);
}

static void
on_changed (GtkWidget *panel, BwChange changes)
{
  const Follower *follower = g_object_get_data (G_OBJECT (panel), follower_key);

  if (changes & follower->changes)
    follower->update (panel, follower->editor);
}

void
bw_panel_follow (GtkWidget *panel, BwEditor *editor, BwChange changes, BwPanelUpdate update)
{
  Follower follower = { g_object_ref (editor), changes, update };

  g_object_set_data_full (G_OBJECT (panel), follower_key, g_memdup2 (&follower, sizeof follower),
                          (GDestroyNotify) free_follower);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_changed), panel, G_CONNECT_SWAPPED);
  update (panel, editor);
}

BwEditor *
bw_panel_editor (GtkWidget *widget)
{
  const Follower *follower = g_object_get_data (G_OBJECT (widget), follower_key);

  return follower ? follower->editor : bw_panel_editor (gtk_widget_get_parent (widget));
}

static void
build_deferred (AdwBin *holder, BwPanelNew build)
{
  if (adw_bin_get_child (holder))
    return;
  adw_bin_set_child (holder, build (g_object_get_data (G_OBJECT (holder), editor_key)));
  bw_name_by_tooltips (GTK_WIDGET (holder));
}

GtkWidget *
bw_panel_defer (BwEditor *editor, BwPanelNew build)
{
  GtkWidget *holder = adw_bin_new ();

  g_object_set_data_full (G_OBJECT (holder), editor_key, g_object_ref (editor), g_object_unref);
  g_signal_connect (holder, "map", G_CALLBACK (build_deferred), build);
  return holder;
}

GtkWidget *
bw_panel_list_new (const char *name, const char *empty_text)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  GtkWidget *placeholder = bw_wrapping_label_new (empty_text, "dim-label");

  gtk_widget_add_css_class (placeholder, "panel-row");
  gtk_widget_add_css_class (list, "boxed-list");
  gtk_list_box_set_placeholder (GTK_LIST_BOX (list), placeholder);
  bw_set_accessible_name (list, name);
  return list;
}

GtkBox *
bw_panel_list_add (GtkListBox *list, const char *icon, const char *icon_class, const char *name)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (image, icon_class);
  gtk_widget_add_css_class (box, "panel-row");
  gtk_box_append (GTK_BOX (box), image);
  gtk_list_box_append (list, box);
  bw_set_accessible_name (gtk_widget_get_parent (box), name);
  return GTK_BOX (box);
}
