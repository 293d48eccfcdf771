/* The document's steps by name; choosing one goes back or forward to it. */
#include <glib/gi18n.h>

#include "app/levels/row-count.h"
#include "app/panels/panels.h"
#include "editor/interactions/playtest.h"

struct _BwHistoryPanel
{
  BwPanel parent;
  GtkWidget *view;
  BwRowCount *rows;
};

BW_DEFINE_PANEL (BwHistoryPanel, bw_history_panel)

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, bw_label_new (NULL, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item, BwPanel *panel)
{
  const BwHistory *history = bw_document_history (bw_editor_document (bw_panel_editor (panel)));
  guint position = MIN (gtk_list_item_get_position (item), bw_history_length (history) - 1);
  const BwStep *step = bw_history_step (history, position);
  gboolean is_current = position == bw_history_position (history);
  g_autofree char *name =
      position > 0 ? g_strdup_printf (_ ("%s (level %u)"), step->name, step->level_after + 1)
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

  bw_playtest_set_active (editor, FALSE);
  bw_document_jump (bw_editor_document (editor), position);
}

/* It is updated only while it is shown, so that it does not slow painting. */
static void
update (BwPanel *panel, BwEditor *editor)
{
  const BwHistoryPanel *self = BW_HISTORY_PANEL (panel);
  const BwHistory *history = bw_document_history (bw_editor_document (editor));

  if (!gtk_widget_get_mapped (self->view))
    return;
  bw_row_count_set (self->rows, bw_history_length (history), 0);
  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u",
                              bw_history_position (history));
}

static void
on_map (BwPanel *panel)
{
  update (panel, bw_panel_editor (panel));
}

static void
bw_history_panel_class_init (BwHistoryPanelClass *klass)
{
  g_type_ensure (BW_TYPE_ROW_COUNT);
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "history-panel", update, "changed");
  BW_BIND_CHILDREN (klass, BwHistoryPanel, view, rows);
  BW_BIND_CALLBACKS (klass, on_setup, on_bind, on_activate, on_map);
}
