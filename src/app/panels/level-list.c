#include "app/panels/level-list.h"

#include <glib/gi18n.h>

#include "app/look.h"
#include "app/model/level-view.h"
#include "app/model/live-verdict.h"
#include "app/panels/level-drag.h"
#include "app/panels/panel.h"
#include "app/panels/row-count.h"

struct _BwLevelList
{
  GtkBox parent;
  GtkListView *view;
  GtkMenuButton *menu_button;
  GtkSelectionModel *selection;
  BwRowCount *rows;
  BwLevelView shown;
  GtkWidget *search_box, *search, *filter; /* made when they are first wanted */
  GHashTable *items;                       /* the GtkListItems in use */
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (BwLevelList, bw_level_list, GTK_TYPE_BOX)

static BwEditor *
editor_of (BwLevelList *self)
{
  return bw_panel_editor (GTK_WIDGET (self));
}

static void
show_item (BwLevelList *self, GtkListItem *item)
{
  guint row = gtk_list_item_get_position (item);

  if (row >= bw_level_view_count (&self->shown))
    return;

  const BwCollection *collection = bw_editor_collection (editor_of (self));
  guint index = bw_level_view_index (&self->shown, row);

  if (index >= bw_collection_size (collection))
    return;

  const BwLevel *level = bw_collection_get (collection, index);

  bw_level_row_show (BW_LEVEL_ROW (gtk_list_item_get_child (item)), level, index,
                     bw_findings_get (editor_of (self)->live->findings, level));
}

static void
show_items (BwLevelList *self)
{
  GHashTableIter iter;
  gpointer item = NULL;

  for (g_hash_table_iter_init (&iter, self->items); g_hash_table_iter_next (&iter, &item, NULL);)
    show_item (self, item);
}

/* Unlike an update, this does not scroll. Strokes and moves bring no level a verdict. */
static void
follow_verdicts (BwLevelList *self, BwChange changes)
{
  if (changes == BW_CHANGE_VERDICT || (self->syncing && (changes & BW_CHANGE_SWITCH)))
    show_items (self);
}

static void
on_row_menu (BwLevelList *self, int presses, double x, double y)
{
  BwLevelRow *row = bw_level_row_at (GTK_WIDGET (self->view), x, y);

  if (row)
    bw_level_row_pick (row);
  gtk_menu_button_popup (self->menu_button);
}

static void
on_setup (BwLevelList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (BW_TYPE_LEVEL_ROW, NULL));
}

static void
on_bind (BwLevelList *self, GtkListItem *item)
{
  g_hash_table_add (self->items, item);
  show_item (self, item);
}

static void
on_unbind (BwLevelList *self, GtkListItem *item)
{
  g_hash_table_remove (self->items, item);
}

static void
select_picked (BwLevelList *self, const BwEditor *editor)
{
  g_autoptr (GtkBitset) picked = gtk_bitset_new_empty ();
  g_autoptr (GtkBitset) all =
      gtk_bitset_new_range (0, g_list_model_get_n_items (G_LIST_MODEL (self->rows)));

  guint row = 0;

  for (guint i = 0; i < editor->picked->len; i++)
    if (bw_level_view_find_row (&self->shown, bw_indices_get (editor->picked, i), &row))
      gtk_bitset_add (picked, row);
  gtk_selection_model_set_selection (self->selection, picked, all);
  if (bw_level_view_find_row (&self->shown, editor->index, &row))
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", row);
}

static void
update (GtkWidget *widget, BwEditor *editor)
{
  BwLevelList *self = BW_LEVEL_LIST (widget);

  if (self->syncing)
    return;
  self->syncing = TRUE;
  bw_level_view_follow (&self->shown, bw_editor_collection (editor));
  bw_row_count_set (self->rows, bw_level_view_count (&self->shown));
  show_items (self);
  select_picked (self, editor);
  self->syncing = FALSE;
}

static void
on_selection_changed (BwLevelList *self)
{
  if (self->syncing)
    return;

  BwEditor *editor = editor_of (self);
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GArray) indices = bw_indices_new (0, 0);
  GtkBitsetIter iter;
  guint index = 0;

  for (gboolean more = gtk_bitset_iter_init_first (&iter, selected, &index); more;
       more = gtk_bitset_iter_next (&iter, &index))
    g_array_append_vals (indices, &(guint){ bw_level_view_index (&self->shown, index) }, 1);

  gboolean keeps_current = bw_level_view_find_row (&self->shown, editor->index, &index)
                           && gtk_bitset_contains (selected, index);

  self->syncing = TRUE;
  if (indices->len > 0)
    bw_editor_pick_levels (editor, indices,
                           keeps_current ? editor->index : bw_indices_get (indices, 0));
  else
    select_picked (self, editor);
  self->syncing = FALSE;
}

static void
on_activate (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.focus-board", NULL);
}

/* After a click the keys belong to the board again; the keyboard alone stays in the list. */
static gboolean
on_event (BwLevelList *self, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE
      && gdk_button_event_get_button (event) == GDK_BUTTON_PRIMARY)
    on_activate (GTK_WIDGET (self));
  return GDK_EVENT_PROPAGATE;
}

/* The arrows walk the list. Tab leaves it, where GTK would stop at each of its levels. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  BwLevelList *self = BW_LEVEL_LIST (widget);

  if (!gtk_widget_get_focus_child (GTK_WIDGET (self->view)) || direction > GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (bw_level_list_parent_class)->focus (widget, direction);
  return direction == GTK_DIR_TAB_FORWARD
         && gtk_widget_child_focus (gtk_widget_get_last_child (widget), direction);
}

static void
on_query (BwLevelList *self)
{
  bw_level_view_set_query (&self->shown, bw_editor_collection (editor_of (self)),
                           gtk_editable_get_text (GTK_EDITABLE (self->search)),
                           gtk_drop_down_get_selected (GTK_DROP_DOWN (self->filter)));
  update (GTK_WIDGET (self), editor_of (self));
}

static void
on_stop_search (BwLevelList *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->filter), BW_SHOW_ALL);
  gtk_widget_set_visible (self->search_box, FALSE);
  on_activate (GTK_WIDGET (self));
}

static void
add_search (BwLevelList *self)
{
  self->search_box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  self->search =
      g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Title or author"), NULL);
  self->filter = gtk_drop_down_new_from_strings (
      (const char *[]){ _("All levels"), _("With problems"), _("Unsolved"), NULL });
  gtk_widget_add_css_class (self->search_box, "page-switcher");
  bw_set_accessible_name (self->search, _("Title or author"));
  bw_set_accessible_name (self->filter, _("Filter"));
  g_signal_connect_object (self->search, "search-changed", G_CALLBACK (on_query), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->search, "stop-search", G_CALLBACK (on_stop_search), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->filter, "notify::selected", G_CALLBACK (on_query), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->search_box), self->search);
  gtk_box_append (GTK_BOX (self->search_box), self->filter);
  gtk_box_prepend (GTK_BOX (self), self->search_box);
}

void
bw_level_list_start_search (BwLevelList *self)
{
  if (!self->search_box)
    add_search (self);
  gtk_widget_set_visible (self->search_box, TRUE);
  gtk_widget_grab_focus (self->search);
}

void
bw_level_list_select_all (BwLevelList *self)
{
  gtk_selection_model_select_all (self->selection);
}

BwLevelList *
bw_level_list_new (BwEditor *editor)
{
  BwLevelList *self = g_object_new (BW_TYPE_LEVEL_LIST, NULL);

  bw_panel_follow (GTK_WIDGET (self), editor, BW_CHANGE_COLLECTION | BW_CHANGE_PICKED, update);
  g_signal_connect_object (editor, "changed", G_CALLBACK (follow_verdicts), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
finalize (GObject *object)
{
  BwLevelList *self = BW_LEVEL_LIST (object);

  bw_level_view_clear (&self->shown);
  g_hash_table_unref (self->items);
  g_object_unref (self->selection);
  G_OBJECT_CLASS (bw_level_list_parent_class)->finalize (object);
}

static void
bw_level_list_class_init (BwLevelListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->focus = focus;
  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCES "/level-list.ui");
  gtk_widget_class_bind_template_child (widget_class, BwLevelList, view);
  gtk_widget_class_bind_template_child (widget_class, BwLevelList, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_event);
  gtk_widget_class_bind_template_callback (widget_class, on_row_menu);
  bw_template_defer_menu (widget_class, "level_menu");
}

static void
bw_level_list_init (BwLevelList *self)
{
  self->items = g_hash_table_new (NULL, NULL);
  self->rows = g_object_new (BW_TYPE_ROW_COUNT, NULL);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->rows)));
  gtk_widget_init_template (GTK_WIDGET (self));
  bw_level_drag_enable (GTK_WIDGET (self->view));
  gtk_list_view_set_model (self->view, self->selection);
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_selection_changed),
                           self, G_CONNECT_SWAPPED);
}
