/* GTK's serializer of strings closes its stream on the main thread. From 256 KiB on, X11 sends a
 * selection in parts (ICCCM, "INCR Properties"), and that close then waits for an event which only
 * the main thread can deliver. So this content offers MIME types alone, and writes them itself. */
#include "app/clipboard-content.h"

#include <limits.h>
#include <string.h>

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

static const char utf8_type[] = "text/plain;charset=utf-8";
static const char plain_type[] = "text/plain";

#define BW_TYPE_CLIPBOARD_CONTENT (bw_clipboard_content_get_type ())
G_DECLARE_FINAL_TYPE (BwClipboardContent, bw_clipboard_content, BW, CLIPBOARD_CONTENT,
                      GdkContentProvider)

struct _BwClipboardContent
{
  GdkContentProvider parent;
  char *text;
  char *mime_type;
  GBytes *bytes;
};

G_DEFINE_FINAL_TYPE (BwClipboardContent, bw_clipboard_content, GDK_TYPE_CONTENT_PROVIDER)

#ifdef GDK_WINDOWING_X11

/* GTK never ends a transfer whose reader has gone, and X11 gives the next reader the same window
 * id. The old stream would mix its parts into the new one's, so it is cut off from events then. */
typedef struct
{
  Window window;
  Atom property;
  GWeakRef stream;
} Delivery;

static XSelectionRequestEvent latest_request;
static GPtrArray *deliveries;

static void
delivery_free (gpointer data)
{
  g_autofree Delivery *delivery = data;

  g_weak_ref_clear (&delivery->stream);
}

static gboolean
end_replaced_deliveries (GSignalInvocationHint *hint, guint count, const GValue *values,
                         gpointer unused)
{
  const XEvent *event = g_value_get_pointer (&values[1]);

  if (event->type != SelectionRequest)
    return TRUE;
  latest_request = event->xselectionrequest;
  for (guint i = deliveries->len; i-- > 0;)
    {
      Delivery *delivery = g_ptr_array_index (deliveries, i);
      g_autoptr (GObject) stream = g_weak_ref_get (&delivery->stream);
      const gboolean replaced = delivery->window == latest_request.requestor
                                && delivery->property == latest_request.property;

      if (stream && replaced)
        g_signal_handlers_disconnect_by_data (g_value_get_object (&values[0]), stream);
      if (!stream || replaced)
        g_ptr_array_remove_index_fast (deliveries, i);
    }
  return TRUE;
}

static void
watch_requests (void)
{
  /* Only X11's display has the signal. A handler would not do: GTK's own ends the emission. */
  const guint signal = g_signal_lookup ("xevent", G_OBJECT_TYPE (gdk_display_get_default ()));

  if (signal == 0)
    return;
  deliveries = g_ptr_array_new_with_free_func (delivery_free);
  g_signal_add_emission_hook (signal, 0, end_replaced_deliveries, NULL, NULL);
}

static void
note_delivery (GOutputStream *stream)
{
  if (!deliveries)
    return;

  Delivery *delivery = g_new (Delivery, 1);

  delivery->window = latest_request.requestor;
  delivery->property = latest_request.property;
  g_weak_ref_init (&delivery->stream, stream);
  g_ptr_array_add (deliveries, delivery);
}

#else

static void
watch_requests (void)
{
}

static void
note_delivery (GOutputStream *stream)
{
}

#endif

typedef struct
{
  GOutputStream *stream;
  GBytes *bytes;
  gsize written;
  gboolean then_close;
} Transfer;

static void
transfer_free (gpointer data)
{
  g_autofree Transfer *transfer = data;

  g_object_unref (transfer->stream);
  g_bytes_unref (transfer->bytes);
}

static void
on_closed (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (g_output_stream_close_finish (G_OUTPUT_STREAM (stream), result, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void on_part_written (GObject *stream, GAsyncResult *result, gpointer data);

/* A larger part could block on Wayland's pipe, and the whole could exceed an X11 request. */
static gboolean
write_next_part (gpointer task)
{
  const Transfer *transfer = g_task_get_task_data (task);
  GOutputStream *stream = transfer->stream;
  const int priority = g_task_get_priority (task);
  GCancellable *cancellable = g_task_get_cancellable (task);
  gsize size = 0;
  const char *start = g_bytes_get_data (transfer->bytes, &size);

  if (transfer->written < size)
    g_output_stream_write_async (stream, start + transfer->written,
                                 MIN (size - transfer->written, PIPE_BUF), priority, cancellable,
                                 on_part_written, g_object_ref (task));
  else if (transfer->then_close)
    g_output_stream_close_async (stream, priority, cancellable, on_closed, g_object_ref (task));
  else
    g_task_return_boolean (task, TRUE);
  return G_SOURCE_REMOVE;
}

static void
on_part_written (GObject *stream, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Transfer *transfer = g_task_get_task_data (task);
  GError *error = NULL;
  const gssize written = g_output_stream_write_finish (G_OUTPUT_STREAM (stream), result, &error);

  if (written < 0)
    {
      g_task_return_error (task, error);
      return;
    }
  transfer->written += written;
  /* X11's stream aborts the program if it is closed from within this callback. */
  g_idle_add_full (g_task_get_priority (task), write_next_part, g_object_ref (task),
                   g_object_unref);
}

static void
write_mime_type_async (GdkContentProvider *provider, const char *mime_type, GOutputStream *stream,
                       int priority, GCancellable *cancellable, GAsyncReadyCallback callback,
                       gpointer data)
{
  const BwClipboardContent *self = BW_CLIPBOARD_CONTENT (provider);
  g_autoptr (GTask) task = g_task_new (provider, cancellable, callback, data);
  Transfer *transfer = g_new0 (Transfer, 1);

  if (g_strcmp0 (mime_type, self->mime_type) == 0)
    transfer->bytes = g_bytes_ref (self->bytes);
  else if (G_IS_CONVERTER_OUTPUT_STREAM (stream))
    {
      /* X11's STRING, TEXT and COMPOUND_TEXT, in all of which Latin-1 is valid. GTK's converter
       * garbles accents, sends the whole at once, and adds a NUL unless its base is closed. */
      stream = g_filter_output_stream_get_base_stream (G_FILTER_OUTPUT_STREAM (stream));

      char *latin1 =
          g_convert_with_fallback (self->text, -1, "ISO-8859-1", "UTF-8", "?", NULL, NULL, NULL);

      *transfer = (Transfer){ .bytes = g_bytes_new_take (latin1, latin1 ? strlen (latin1) : 0),
                              .then_close = TRUE };
    }
  else
    transfer->bytes = g_bytes_new_static (self->text, strlen (self->text));
  transfer->stream = g_object_ref (stream);
  g_task_set_task_data (task, transfer, transfer_free);
  g_task_set_priority (task, priority);
  note_delivery (stream);
  write_next_part (task);
}

static gboolean
write_mime_type_finish (GdkContentProvider *provider, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static GdkContentFormats *
ref_formats (GdkContentProvider *provider)
{
  const BwClipboardContent *self = BW_CLIPBOARD_CONTENT (provider);
  GdkContentFormatsBuilder *builder = gdk_content_formats_builder_new ();

  if (self->mime_type)
    gdk_content_formats_builder_add_mime_type (builder, self->mime_type);
  gdk_content_formats_builder_add_mime_type (builder, utf8_type);
  gdk_content_formats_builder_add_mime_type (builder, plain_type);
  return gdk_content_formats_builder_free_to_formats (builder);
}

/* A paste within this process needs no stream. */
static gboolean
get_value (GdkContentProvider *provider, GValue *value, GError **error)
{
  if (!G_VALUE_HOLDS_STRING (value))
    return GDK_CONTENT_PROVIDER_CLASS (bw_clipboard_content_parent_class)
        ->get_value (provider, value, error);
  g_value_set_string (value, BW_CLIPBOARD_CONTENT (provider)->text);
  return TRUE;
}

static void
finalize (GObject *object)
{
  BwClipboardContent *self = BW_CLIPBOARD_CONTENT (object);

  g_free (self->text);
  g_free (self->mime_type);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  G_OBJECT_CLASS (bw_clipboard_content_parent_class)->finalize (object);
}

static void
bw_clipboard_content_class_init (BwClipboardContentClass *klass)
{
  GdkContentProviderClass *provider_class = GDK_CONTENT_PROVIDER_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  provider_class->ref_formats = ref_formats;
  provider_class->write_mime_type_async = write_mime_type_async;
  provider_class->write_mime_type_finish = write_mime_type_finish;
  provider_class->get_value = get_value;
  watch_requests ();
}

static void
bw_clipboard_content_init (BwClipboardContent *self)
{
}

GdkContentProvider *
bw_clipboard_content_new (const char *text, const char *mime_type, GBytes *bytes)
{
  g_return_val_if_fail (text != NULL && (mime_type == NULL) == (bytes == NULL), NULL);

  BwClipboardContent *self = g_object_new (BW_TYPE_CLIPBOARD_CONTENT, NULL);

  self->text = g_strdup (text);
  self->mime_type = g_strdup (mime_type);
  self->bytes = bytes ? g_bytes_ref (bytes) : NULL;
  return GDK_CONTENT_PROVIDER (self);
}

typedef struct
{
  GInputStream *stream;
  gboolean is_text;
} Reading;

static void
reading_free (gpointer data)
{
  g_autofree Reading *reading = data;

  g_clear_object (&reading->stream);
}

/* This reads on a worker, since X11's stream drops an asynchronous read that starts just as the
 * last one ends. */
static void
read_whole (GTask *task, gpointer clipboard, gpointer data, GCancellable *cancellable)
{
  const Reading *reading = data;
  g_autoptr (GOutputStream) sink = g_memory_output_stream_new_resizable ();
  GError *error = NULL;

  if (g_output_stream_splice (sink, reading->stream, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
                              cancellable, &error)
      < 0)
    {
      g_task_return_error (task, error);
      return;
    }

  GBytes *bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (sink));

  if (reading->is_text)
    {
      gsize size = 0;
      const char *start = g_bytes_get_data (bytes, &size);
      char *text =
          size > 0 ? g_utf8_make_valid (start, (gssize) strnlen (start, size)) : g_strdup ("");

      g_bytes_unref (bytes);
      bytes = g_bytes_new_take (text, strlen (text));
    }
  g_task_return_pointer (task, bytes, (GDestroyNotify) g_bytes_unref);
}

static void
on_offered (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Reading *reading = g_task_get_task_data (task);
  GError *error = NULL;

  reading->stream = gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, &error);
  if (reading->stream)
    g_task_run_in_thread (task, read_whole);
  else
    g_task_return_error (task, error);
}

void
bw_clipboard_content_read_async (GdkClipboard *clipboard, const char *mime_type,
                                 GAsyncReadyCallback callback, gpointer data)
{
  const char *text_types[] = { utf8_type, plain_type, NULL };
  const char *own_type[] = { mime_type, NULL };
  GTask *task = g_task_new (clipboard, NULL, callback, data);
  Reading *reading = g_new (Reading, 1);

  *reading = (Reading){ .is_text = mime_type == NULL };
  g_task_set_task_data (task, reading, reading_free);
  gdk_clipboard_read_async (clipboard, mime_type ? own_type : text_types, G_PRIORITY_DEFAULT, NULL,
                            on_offered, task);
}

GBytes *
bw_clipboard_content_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
