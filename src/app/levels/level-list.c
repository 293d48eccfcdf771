/* The collection as a column beside the board, with its search. */
#include <glib/gi18n.h>

#include "app/levels/level-view.h"
#include "app/panels/panels.h"

struct _BwLevelList
{
  BwPanel parent;
  BwLevelView *view;
  GtkWidget *query_bar;
  GtkLabel *query_label;
  GtkWidget *search_box, *search, *filter; /* made when they are first wanted */
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (BwLevelList, bw_level_list, BW_TYPE_PANEL)

/* It reads the query back, since the overview changes it too. */
static void
update (BwPanel *panel, BwEditor *editor)
{
  BwLevelList *self = BW_LEVEL_LIST (panel);
  const BwLevelQuery *query = bw_level_selection_query (bw_editor_levels (editor));
  guint all = bw_collection_size (bw_editor_collection (editor));
  guint shown = bw_level_selection_count (bw_editor_levels (editor));
  g_autofree char *text =
      bw_query_filters (query)
          ? g_strdup_printf (ngettext ("%u of %u level", "%u of %u levels", all), shown, all)
          : g_strdup_printf (_ ("Sorted by %s"), bw_column_title (query->order));

  bw_label_update (self->query_label, text);
  gtk_widget_set_visible (self->query_bar, bw_query_filters (query) || bw_query_sorts (query));
  if (!self->search_box)
    return;
  self->syncing = TRUE;
  if (!g_str_equal (gtk_editable_get_text (GTK_EDITABLE (self->search)), query->text))
    gtk_editable_set_text (GTK_EDITABLE (self->search), query->text);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->filter), query->filter);
  self->syncing = FALSE;
}

static void
on_show_all (BwLevelList *self)
{
  bw_level_selection_set_query (bw_editor_levels (bw_panel_editor (self)), &(BwLevelQuery){ 0 });
}

static void
on_query (BwLevelList *self)
{
  if (!self->syncing)
    bw_level_selection_filter (bw_editor_levels (bw_panel_editor (self)),
                               gtk_editable_get_text (GTK_EDITABLE (self->search)),
                               gtk_drop_down_get_selected (GTK_DROP_DOWN (self->filter)));
}

static void
on_stop_search (BwLevelList *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->filter), BW_SHOW_ALL);
  gtk_widget_set_visible (self->search_box, FALSE);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-board", NULL);
}

static void
add_search (BwLevelList *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (BW_RESOURCES "/level-search.ui");

  self->search_box = bw_built (builder, "box");
  self->search = bw_built (builder, "search");
  self->filter = bw_built (builder, "filter");
  bw_set_accessible_name (self->filter, _ ("Filter"));
  bw_follow (self->search, "changed", on_query, self);
  bw_follow (self->search, "stop-search", on_stop_search, self);
  bw_follow (self->filter, "notify::selected", on_query, self);
  gtk_box_prepend (GTK_BOX (self), self->search_box);
  update (BW_PANEL (self), bw_panel_editor (self));
}

void
bw_level_list_start_search (BwLevelList *self)
{
  if (!self->search_box)
    add_search (self);
  gtk_widget_set_visible (self->search_box, TRUE);
  gtk_widget_grab_focus (self->search);
}

static void
bw_level_list_class_init (BwLevelListClass *klass)
{
  g_type_ensure (BW_TYPE_LEVEL_VIEW);
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "level-list", update, "picked");
  BW_BIND_CHILDREN (klass, BwLevelList, view, query_bar, query_label);
  BW_BIND_CALLBACKS (klass, on_show_all);
  bw_template_defer_menu (GTK_WIDGET_CLASS (klass), "level_menu");
}

static void
bw_level_list_init (BwLevelList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  bw_level_view_set_up (self->view, BW_SHAPE_LIST);
}
