#include <glib/gi18n.h>

#include "app/model/editor-clipboard.h"
#include "app/window-private.h"

/* Takes `text`, which may be NULL. */
static void
copy (BwWindow *self, char *text)
{
  if (!text)
    return;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  bw_window_toast (self, _("Copied"));
  g_free (text);
}

void
bw_window_copy (BwWindow *self)
{
  copy (self, bw_editor_dup_levels_text (self->editor, FALSE));
}

void
bw_window_copy_run_length (BwWindow *self)
{
  copy (self, bw_editor_dup_levels_text (self->editor, TRUE));
}

void
bw_window_copy_moves (BwWindow *self)
{
  copy (self, bw_editor_dup_moves (self->editor));
}

static void
on_text (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (BwWindow) self = window;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (bw_window_is_open (self))
    bw_editor_paste (self->editor, text ? text : "");
}

void
bw_window_paste (BwWindow *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_text,
                                 g_object_ref (self));
}
