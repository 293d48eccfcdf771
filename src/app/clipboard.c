#include "app/clipboard.h"

#include <glib/gi18n.h>

#include "app/clipboard-content.h"
#include "editor/commands/clipboard.h"
#include "editor/commands/opening.h"
#include "editor/import/importing.h"
#include "editor/interactions/piece.h"

void
bw_window_copy (BwWindow *self, BwCopy what)
{
  bw_copy_to_clipboard (GTK_WIDGET (self), bw_window_editor (self), what);
}

static gboolean
offers (GdkClipboard *clipboard, const char *mime_type)
{
  return gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), mime_type);
}

static const char *
find_picture_type (GdkClipboard *clipboard)
{
  static const char *const types[] = { "image/png", "image/bmp", "image/jpeg" };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    if (offers (clipboard, types[i]))
      return types[i];
  return NULL;
}

static void
on_levels (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (BwWindow) self = window;
  g_autoptr (GBytes) bytes = bw_clipboard_content_read_finish (result, NULL);
  gsize size = 0;
  const char *data = bytes ? g_bytes_get_data (bytes, &size) : NULL;
  g_autofree char *text = g_strndup (data ? data : "", size);

  bw_command_paste (bw_window_editor (self), text);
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

static void
on_picture (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (BwWindow) self = window;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = bw_clipboard_content_read_finish (result, &error);

  if (bytes)
    bw_command_import_pasted (bw_window_editor (self), bytes);
  else
    bw_editor_notice (bw_window_editor (self), error->message);
}

/* If the clipboard has both text and a picture, a single line is the picture's address, so the
 * picture is read. More lines are taken for the level itself. */
static void
on_text (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (BwWindow) self = window;
  g_autoptr (GBytes) bytes = bw_clipboard_content_read_finish (result, NULL);
  const char *text = bytes ? g_bytes_get_data (bytes, NULL) : "";
  const char *picture = find_picture_type (GDK_CLIPBOARD (clipboard));

  if (picture && !strchr (text, '\n'))
    bw_clipboard_content_read_async (GDK_CLIPBOARD (clipboard), picture, on_picture,
                                     g_object_ref (self));
  else
    bw_command_paste (bw_window_editor (self), text);
}

static void
paste_text_or_picture (BwWindow *self, GdkClipboard *clipboard)
{
  g_autoptr (GdkContentFormats) formats = gdk_content_formats_union_deserialize_gtypes (
      gdk_content_formats_ref (gdk_clipboard_get_formats (clipboard)));
  const char *picture = find_picture_type (clipboard);

  if (picture && !gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    bw_clipboard_content_read_async (clipboard, picture, on_picture, g_object_ref (self));
  else
    bw_clipboard_content_read_async (clipboard, NULL, on_text, g_object_ref (self));
}

/* A link from a browser also comes as a list of files. It is not followed. */
static void
on_files (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (BwWindow) self = window;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GSList) files = value ? gdk_file_list_get_files (g_value_get_boxed (value)) : NULL;
  gboolean has_file = FALSE;

  for (const GSList *link = files; link; link = link->next)
    if (g_file_is_native (link->data))
      {
        bw_command_add_file (bw_window_editor (self), link->data);
        has_file = TRUE;
      }
  if (!has_file)
    paste_text_or_picture (self, GDK_CLIPBOARD (clipboard));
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
  if (offers (clipboard, BW_PIECE_MIME_TYPE))
    bw_clipboard_content_read_async (clipboard, BW_PIECE_MIME_TYPE, on_piece, g_object_ref (self));
  else if (offers (clipboard, BW_LEVELS_MIME_TYPE))
    bw_clipboard_content_read_async (clipboard, BW_LEVELS_MIME_TYPE, on_levels,
                                     g_object_ref (self));
  else if (offers (clipboard, "text/uri-list") && !find_picture_type (clipboard))
    gdk_clipboard_read_value_async (clipboard, GDK_TYPE_FILE_LIST, G_PRIORITY_DEFAULT, NULL,
                                    on_files, g_object_ref (self));
  else
    paste_text_or_picture (self, clipboard);
}

void
bw_window_copy_solution (BwWindow *self, guint index)
{
  const BwLevel *level = bw_editor_level (bw_window_editor (self));

  if (index >= level->n_solutions)
    return;

  g_autoptr (GdkContentProvider) content =
      bw_clipboard_content_new (level->solutions[index].lurd, NULL, NULL);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), content);
  bw_editor_notice (bw_window_editor (self), _ ("Copied"));
}
