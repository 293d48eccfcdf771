/* The document's steps by name; choosing one goes back or forward to it. */
#include <glib/gi18n.h>

#include "app/model/editor-play.h"
#include "app/panels/panel.h"
#include "app/panels/row-count.h"

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, bw_label_new (NULL, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item, BwEditor *editor)
{
  const BwHistory *history = bw_document_history (editor->document);
  guint position = MIN (gtk_list_item_get_position (item), bw_history_length (history) - 1);
  const BwStep *step = bw_history_step (history, position);
  gboolean is_current = position == bw_history_position (history);
  g_autofree char *name =
      position > 0 ? g_strdup_printf (_("%s (level %u)"), step->name, step->level_after + 1)
                   : g_strdup (step->name);
  g_autofree char *text = g_strconcat (is_current ? "▸ " : "", name, NULL);
  GtkWidget *label = gtk_list_item_get_child (item);

  g_object_set (label, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  bw_set_css_class (label, "current-step", is_current);
  bw_set_css_class (label, "dim-label", position > bw_history_position (history));
  if (gtk_widget_get_parent (label))
    bw_set_accessible_name (gtk_widget_get_parent (label), text);
}

static void
on_activate (GtkWidget *view, guint position)
{
  BwEditor *editor = bw_panel_editor (view);

  bw_editor_set_playing (editor, FALSE);
  bw_document_jump (editor->document, position);
}

/* Only while it is shown, so that it costs a stroke nothing. */
static void
update (GtkWidget *scroller, BwEditor *editor)
{
  if (!gtk_widget_get_mapped (scroller))
    return;

  GtkWidget *view = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller));
  GListModel *rows = gtk_no_selection_get_model (
      GTK_NO_SELECTION (gtk_list_view_get_model (GTK_LIST_VIEW (view))));
  const BwHistory *history = bw_document_history (editor->document);

  bw_row_count_renew (BW_ROW_COUNT (rows), bw_history_length (history));
  gtk_widget_activate_action (view, "list.scroll-to-item", "u", bw_history_position (history));
}

GtkWidget *
bw_history_panel_new (BwEditor *editor)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *view = gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (g_object_new (BW_TYPE_ROW_COUNT, NULL))), factory);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, NULL);

  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (view), TRUE);
  gtk_widget_add_css_class (view, "navigation-sidebar");
  bw_set_accessible_name (view, _("History"));
  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect_object (factory, "bind", G_CALLBACK (on_bind), editor, 0);
  g_signal_connect (view, "activate", G_CALLBACK (on_activate), NULL);
  g_signal_connect_object (scroller, "map", G_CALLBACK (update), editor, G_CONNECT_AFTER);
  bw_panel_follow (scroller, editor, BW_CHANGE_COLLECTION, update);
  return scroller;
}
