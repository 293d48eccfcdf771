#include "app/panels/level-drag.h"

#include "app/model/editor-levels.h"
#include "app/panels/panel.h"

BwLevelRow *
bw_level_row_at (GtkWidget *view, double x, double y)
{
  GtkWidget *item = gtk_widget_pick (view, x, y, GTK_PICK_DEFAULT);

  while (item && gtk_widget_get_parent (item) != view)
    item = gtk_widget_get_parent (item);

  GtkWidget *row = item ? gtk_widget_get_first_child (item) : NULL;

  return BW_IS_LEVEL_ROW (row) ? BW_LEVEL_ROW (row) : NULL;
}

void
bw_level_row_pick (BwLevelRow *row)
{
  BwEditor *editor = bw_panel_editor (GTK_WIDGET (row));

  for (guint i = 0; i < editor->picked->len; i++)
    if (bw_indices_get (editor->picked, i) == bw_level_row_index (row))
      return;
  bw_editor_go_to (editor, bw_level_row_index (row));
}

static GdkContentProvider *
on_prepare (GtkDragSource *source, double x, double y, GtkWidget *view)
{
  BwLevelRow *row = bw_level_row_at (view, x, y);

  if (!row || bw_panel_editor (view)->play)
    return NULL;

  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (GTK_WIDGET (row));

  bw_level_row_pick (row);
  gtk_drag_source_set_icon (source, picture, 0, 0);
  return gdk_content_provider_new_typed (BW_TYPE_EDITOR, bw_panel_editor (view));
}

/* The levels take the place of the row that they are dropped on. */
static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, GtkWidget *view)
{
  BwEditor *editor = bw_panel_editor (view);
  BwLevelRow *row = bw_level_row_at (view, x, y);

  if (g_value_get_object (value) != editor)
    return FALSE;
  bw_editor_drop_levels (editor, row ? bw_level_row_index (row)
                                     : bw_collection_size (bw_editor_collection (editor)) - 1);
  return TRUE;
}

void
bw_level_drag_enable (GtkWidget *view)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (BW_TYPE_EDITOR, GDK_ACTION_MOVE);

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect (source, "prepare", G_CALLBACK (on_prepare), view);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), view);
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (view, GTK_EVENT_CONTROLLER (target));
}
