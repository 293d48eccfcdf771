/* What becomes of files and text that are dropped on the window. */
#include "app/window/window-setup.h"

#include "app/transfer.h"
#include "editor/commands/opening.h"
#include "editor/import/importing.h"
#include "render/image.h"

static gboolean
on_files (BwWindow *self, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *link = files; link; link = link->next)
    if (bw_file_is_picture (link->data))
      bw_command_import_file (bw_window_editor (self), link->data, BW_IMPORT_DROPPED);
    else
      bw_command_open (bw_window_editor (self), link->data, 0);
  return TRUE;
}

static gboolean
on_levels (BwWindow *self, const GValue *value)
{
  return bw_take_dragged_levels (bw_window_editor (self), value);
}

void
bw_window_accept_drops (BwWindow *self)
{
  GtkDropTarget *files = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  GtkDropTarget *levels = gtk_drop_target_new (BW_TYPE_EDITOR, GDK_ACTION_COPY);

  /* Files are captured, or a text field would take a file's name for text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (files), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (files));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (levels));
  bw_follow (files, "drop", on_files, self);
  bw_follow (levels, "drop", on_levels, self);
}
