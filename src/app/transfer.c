#include "app/transfer.h"

#include <glib/gi18n.h>

#include "app/clipboard-content.h"
#include "editor/commands/clipboard.h"
#include "editor/commands/selection.h"
#include "editor/interactions/piece.h"

void
bw_copy_to_clipboard (GtkWidget *widget, BwEditor *editor, BwCopy what)
{
  g_autoptr (BwMap) piece = what <= BW_CUT ? bw_selection_dup_piece (editor) : NULL;
  g_autoptr (GVariant) packed =
      piece ? g_variant_ref_sink (bw_piece_pack (bw_editor_level (editor)->kind, piece)) : NULL;
  char *project = !piece && what <= BW_CUT ? bw_copy_levels_project (editor) : NULL;
  g_autoptr (GBytes) bytes = piece     ? g_variant_get_data_as_bytes (packed)
                             : project ? g_bytes_new_take (project, strlen (project))
                                       : NULL;
  g_autofree char *text = piece ? bw_copy_piece_text (editor, piece)
                          : what == BW_COPY_MOVES
                              ? bw_copy_moves (editor)
                              : bw_copy_levels_text (editor, what == BW_COPY_RUN_LENGTH);

  if (!text && !piece)
    return;

  g_autoptr (GdkContentProvider) content = bw_clipboard_content_new (text ? text : "",
                                                                     piece   ? BW_PIECE_MIME_TYPE
                                                                     : bytes ? BW_LEVELS_MIME_TYPE
                                                                             : NULL,
                                                                     bytes);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  if (what == BW_CUT)
    bw_selection_delete (editor);
  else
    bw_editor_notice (editor, _ ("Copied"));
}

void
bw_leave_select_tool (BwEditor *editor)
{
  if (bw_editor_tool (editor) == &bw_tool_select)
    bw_editor_set_tool (editor, NULL);
}

GdkContentProvider *
bw_dragged_levels_new (BwEditor *editor)
{
  g_autofree char *text = bw_copy_levels_text (editor, FALSE);
  GdkContentProvider *parts[] = { gdk_content_provider_new_typed (BW_TYPE_EDITOR, editor),
                                  bw_clipboard_content_new (text ? text : "", NULL, NULL) };

  return gdk_content_provider_new_union (parts, G_N_ELEMENTS (parts));
}

gboolean
bw_take_dragged_levels (BwEditor *editor, const GValue *dragged)
{
  BwEditor *source = g_value_get_object (dragged);

  if (source == editor)
    return FALSE;

  g_autofree char *text = bw_copy_levels_project (source);

  if (!text)
    text = bw_copy_levels_text (source, FALSE);
  bw_leave_select_tool (editor);
  if (text)
    bw_command_paste (editor, text);
  return text != NULL;
}
