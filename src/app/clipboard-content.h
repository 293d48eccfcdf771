/* Clipboard transfers that work around the faults of GTK with long texts. */
#pragma once

#include <gtk/gtk.h>

/* Clipboard content of any size: `text`, and also `bytes` as `mime_type` unless those two are NULL.
 * Use it in place of gdk_clipboard_set_text(), which hangs the program on a long text. */
GdkContentProvider *bw_clipboard_content_new (const char *text, const char *mime_type,
                                              GBytes *bytes);

/* Reads `mime_type`, or with NULL the text. Use it in place of gdk_clipboard_read_text_async() and
 * of an asynchronous splice, which under X11 may never finish a long paste. */
void bw_clipboard_content_read_async (GdkClipboard *clipboard, const char *mime_type,
                                      GAsyncReadyCallback callback, gpointer data);
/* The bytes of a text are valid UTF-8, and a NUL follows them. */
GBytes *bw_clipboard_content_read_finish (GAsyncResult *result, GError **error);
