#include "app/panels/level-list.h"

#include "app/panels/level-row.h"
#include "app/panels/panel.h"
#include "app/panels/row-count.h"

struct _BwLevelList
{
  GtkBox parent;
  GtkListView *view;
  GtkMenuButton *menu_button;
  GtkSelectionModel *selection;
  BwRowCount *rows;
  GHashTable *items; /* the GtkListItems in use */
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
  const BwCollection *collection = bw_editor_collection (editor_of (self));
  guint index = gtk_list_item_get_position (item);

  if (index < bw_collection_size (collection))
    bw_level_row_show (BW_LEVEL_ROW (gtk_list_item_get_child (item)),
                       bw_collection_get (collection, index), index);
}

static void
on_row_menu (BwLevelList *self, int presses, double x, double y, GtkGesture *gesture)
{
  GtkWidget *row = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (gesture));
  guint index = bw_level_row_index (BW_LEVEL_ROW (row));

  if (!gtk_selection_model_is_selected (self->selection, index))
    bw_editor_go_to (editor_of (self), index);
  gtk_menu_button_popup (self->menu_button);
}

static void
on_setup (BwLevelList *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (BW_TYPE_LEVEL_ROW, NULL);
  GtkGesture *click = gtk_gesture_click_new ();

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), GDK_BUTTON_SECONDARY);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_row_menu), self);
  gtk_widget_add_controller (row, GTK_EVENT_CONTROLLER (click));
  gtk_list_item_set_child (item, row);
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

  for (guint i = 0; i < editor->picked->len; i++)
    gtk_bitset_add (picked, bw_indices_get (editor->picked, i));
  gtk_selection_model_set_selection (self->selection, picked, all);
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", editor->index);
}

static void
update (GtkWidget *widget, BwEditor *editor)
{
  BwLevelList *self = BW_LEVEL_LIST (widget);
  GHashTableIter iter;
  gpointer item = NULL;

  if (self->syncing)
    return;
  self->syncing = TRUE;
  bw_row_count_set (self->rows, bw_collection_size (bw_editor_collection (editor)));
  for (g_hash_table_iter_init (&iter, self->items); g_hash_table_iter_next (&iter, &item, NULL);)
    show_item (self, item);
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
    g_array_append_val (indices, index);
  self->syncing = TRUE;
  if (indices->len > 0)
    bw_editor_pick_levels (editor, indices,
                           gtk_bitset_contains (selected, editor->index)
                               ? editor->index
                               : bw_indices_get (indices, 0));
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

BwLevelList *
bw_level_list_new (BwEditor *editor)
{
  BwLevelList *self = g_object_new (BW_TYPE_LEVEL_LIST, NULL);

  bw_panel_follow (GTK_WIDGET (self), editor, BW_CHANGE_COLLECTION | BW_CHANGE_PICKED, update);
  return self;
}

static void
finalize (GObject *object)
{
  BwLevelList *self = BW_LEVEL_LIST (object);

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
}

static void
bw_level_list_init (BwLevelList *self)
{
  self->items = g_hash_table_new (NULL, NULL);
  self->rows = g_object_new (BW_TYPE_ROW_COUNT, NULL);
  self->selection = GTK_SELECTION_MODEL (gtk_multi_selection_new (G_LIST_MODEL (self->rows)));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_view_set_model (self->view, self->selection);
  g_signal_connect_object (self->selection, "selection-changed", G_CALLBACK (on_selection_changed),
                           self, G_CONNECT_SWAPPED);
}
