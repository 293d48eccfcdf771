#include "app/clipboard.h"

#include <glib/gi18n.h>

#include "app/clipboard-content.h"
#include "editor/clipboard.h"
#include "editor/floating.h"
#include "editor/piece.h"

/* Text loses bricks and bare floor, so a piece also goes as it is. */
static const char piece_type[] = "application/x-boxwright-piece";
/* It loses locks too, so levels that have any also go as a project. */
static const char levels_type[] = "application/x-boxwright-levels";

void
bw_window_copy (BwWindow *self, BwCopy what)
{
  BwEditor *editor = bw_window_editor (self);
  g_autoptr (BwMap) piece = what <= BW_CUT ? bw_editor_dup_piece (editor) : NULL;
  g_autoptr (GVariant) packed =
      piece ? g_variant_ref_sink (bw_piece_pack (bw_editor_level (editor)->kind, piece)) : NULL;
  g_autoptr (GBytes) bytes = piece ? g_variant_get_data_as_bytes (packed)
                             : what == BW_COPY_MOVES || what == BW_COPY_RUN_LENGTH
                                 ? NULL
                                 : bw_editor_dup_locked_levels (editor);
  g_autofree char *text = piece ? bw_editor_dup_piece_text (editor, piece)
                          : what == BW_COPY_MOVES
                              ? bw_editor_dup_moves (editor)
                              : bw_editor_dup_levels_text (editor, what == BW_COPY_RUN_LENGTH);

  if (!text && !piece)
    return;

  g_autoptr (GdkContentProvider) content = bw_clipboard_content_new (text ? text : "",
                                                                     piece   ? piece_type
                                                                     : bytes ? levels_type
                                                                             : NULL,
                                                                     bytes);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
  if (what == BW_CUT)
    bw_editor_delete_selection (editor);
  else
    bw_editor_notice (editor, _ ("Copied"));
}

static void
on_text (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (BwWindow) self = window;
  g_autoptr (GBytes) text = bw_clipboard_content_read_finish (result, NULL);

  bw_editor_paste (bw_window_editor (self), text ? g_bytes_get_data (text, NULL) : "");
}

static void
on_levels (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (BwWindow) self = window;
  g_autoptr (GBytes) bytes = bw_clipboard_content_read_finish (result, NULL);
  gsize size = 0;
  const char *data = bytes ? g_bytes_get_data (bytes, &size) : NULL;
  g_autofree char *text = g_strndup (data ? data : "", size);

  bw_editor_paste (bw_window_editor (self), text);
}

static void
on_piece (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (BwWindow) self = window;
  g_autoptr (GBytes) bytes = bw_clipboard_content_read_finish (result, NULL);
  g_autoptr (GVariant) packed = bytes ? g_variant_ref_sink (g_variant_new_from_bytes (
                                    G_VARIANT_TYPE (BW_PIECE_TYPE), bytes, FALSE))
                                      : NULL;
  g_autoptr (BwLevel) piece = packed ? bw_piece_unpack (packed) : NULL;

  if (piece)
    bw_window_float (self, piece);
}

void
bw_window_paste (BwWindow *self, guint as_piece)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self));

  if (as_piece)
    {
      bw_editor_set_tool (bw_window_editor (self), &bw_tool_select);
      bw_window_focus_board (self);
    }
  if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), piece_type))
    bw_clipboard_content_read_async (clipboard, piece_type, on_piece, g_object_ref (self));
  else if (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard),
                                                  levels_type))
    bw_clipboard_content_read_async (clipboard, levels_type, on_levels, g_object_ref (self));
  else
    bw_clipboard_content_read_async (clipboard, NULL, on_text, g_object_ref (self));
}

void
bw_window_copy_solution (BwWindow *self, guint index)
{
  const BwLevel *level = bw_editor_level (bw_window_editor (self));

  if (index >= level->n_solutions)
    return;

  g_autoptr (GdkContentProvider) content =
      bw_clipboard_content_new (level->solutions[index].line, NULL, NULL);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
  bw_editor_notice (bw_window_editor (self), _ ("Copied"));
}

/* Under the Select tool, a pasted level would float. */
static void
leave_select_tool (BwEditor *editor)
{
  if (bw_editor_tool (editor) == &bw_tool_select)
    bw_editor_set_tool (editor, NULL);
}

void
bw_window_paste_levels (BwWindow *self)
{
  leave_select_tool (bw_window_editor (self));
  bw_window_paste (self, FALSE);
}

GdkContentProvider *
bw_dragged_levels_new (BwEditor *editor)
{
  g_autofree char *text = bw_editor_dup_levels_text (editor, FALSE);
  GdkContentProvider *parts[] = { gdk_content_provider_new_typed (BW_TYPE_EDITOR, editor),
                                  bw_clipboard_content_new (text ? text : "", NULL, NULL) };

  return gdk_content_provider_new_union (parts, G_N_ELEMENTS (parts));
}

gboolean
bw_window_take_levels (BwWindow *self, const GValue *dragged)
{
  BwEditor *source = g_value_get_object (dragged);

  if (source == bw_window_editor (self))
    return FALSE;

  g_autoptr (GBytes) locked = bw_editor_dup_locked_levels (source);
  g_autofree char *text =
      locked ? g_strndup (g_bytes_get_data (locked, NULL), g_bytes_get_size (locked))
             : bw_editor_dup_levels_text (source, FALSE);

  leave_select_tool (bw_window_editor (self));
  if (text)
    bw_editor_paste (bw_window_editor (self), text);
  return text != NULL;
}

void
bw_window_accept_levels (BwWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (BW_TYPE_EDITOR, GDK_ACTION_COPY);

  bw_follow (target, "drop", bw_window_take_levels, self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
