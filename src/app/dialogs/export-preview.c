#include "app/dialogs/export-preview.h"

#include <glib/gi18n.h>

#include "app/clipboard-content.h"
#include "app/look.h"

enum
{
  PREVIEW_CHARACTERS = 4000
};

static void
make_preview (GTask *task, gpointer source, gpointer content, GCancellable *cancellable)
{
  GError *error = NULL;
  GBytes *bytes = bw_export_content_preview (content, &error);

  if (bytes)
    g_task_return_pointer (task, bytes, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (task, error);
}

static void
make_estimate (GTask *task, gpointer source, gpointer content, GCancellable *cancellable)
{
  guint64 size = bw_export_content_estimate (content, &(BwProgress){ cancellable });
  g_autofree char *text = g_format_size (size);

  g_task_return_pointer (task, size ? g_strdup_printf (_ ("Estimated size: %s"), text) : NULL,
                         g_free);
}

static void
show_text (GtkBuilder *dialog, const char *id, const char *text)
{
  GObject *label = bw_built (dialog, id);

  gtk_label_set_text (GTK_LABEL (label), text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
show_estimate (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autofree char *text = g_task_propagate_pointer (G_TASK (result), NULL);

  if (text)
    show_text (GTK_BUILDER (dialog), "size", text);
}

static char *
dup_start (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text =
      g_utf8_make_valid (size ? data : "", (gssize) MIN (size, 4 * (gsize) PREVIEW_CHARACTERS));

  return g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), PREVIEW_CHARACTERS));
}

static void
show_preview (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkBuilder *dialog = GTK_BUILDER (source);
  const BwExportContent *content = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_task_propagate_pointer (G_TASK (result), &error);

  if (!bytes && !bw_has_failed (error))
    return;

  gboolean is_text = bw_export_content_is_text (content);
  g_autofree char *text = bytes && is_text ? dup_start (bytes) : NULL;
  g_autoptr (GdkTexture) texture =
      bytes && !is_text ? gdk_texture_new_from_bytes (bytes, &error) : NULL;

  show_text (dialog, "text", text);
  show_text (dialog, "refusal", error ? error->message : NULL);
  gtk_picture_set_paintable (bw_built (dialog, "picture"), GDK_PAINTABLE (texture));
  gtk_stack_set_visible_child_name (bw_built (dialog, "preview"), error     ? "refusal"
                                                                  : is_text ? "text"
                                                                            : "picture");
}

static void
run (GtkBuilder *dialog, BwExportContent *content, GCancellable *cancellable, GTaskThreadFunc make,
     GAsyncReadyCallback show)
{
  g_autoptr (GTask) task = g_task_new (dialog, cancellable, show, NULL);

  g_task_set_task_data (task, content, (GDestroyNotify) bw_export_content_free);
  g_task_run_in_thread (task, make);
}

void
bw_preview_export (GtkBuilder *dialog, BwExportContent *content, GCancellable *cancellable)
{
  BwExportContent *copy =
      bw_export_content_new (&content->choice, content->snapshot, g_array_ref (content->indices));

  show_text (dialog, "size", NULL);
  run (dialog, content, cancellable, make_preview, show_preview);
  run (dialog, copy, cancellable, make_estimate, show_estimate);
}

typedef struct
{
  BwDocument *document;
  BwExportContent *content;
  GdkClipboard *clipboard;
  GBytes *bytes;
} Copy;

gboolean
bw_can_copy_export (const BwExportContent *content)
{
  return !bw_export_choice_has_several_files (&content->choice)
         && (bw_export_content_is_text (content)
             || content->choice.picture == bw_picture_format_by_name ("png"));
}

static void
make_copy (gpointer data, BwProgress *progress, GError **error)
{
  Copy *copy = data;

  copy->bytes = bw_export_content_bytes (copy->content, progress, error);
}

static void
on_copy_made (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Copy *copy = data;
  g_autoptr (BwDocument) document = copy->document;
  g_autoptr (BwExportContent) content = copy->content;
  g_autoptr (GBytes) bytes = copy->bytes;
  g_autoptr (GError) error = NULL;

  bw_jobs_run_finish (result, &error);
  if (bw_has_failed (error))
    bw_prompts_notice (bw_document_prompts (document), error->message);
  if (error)
    return;
  if (bw_export_content_is_text (content))
    {
      g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
      g_autoptr (GdkContentProvider) provider = bw_clipboard_content_new (text, NULL, NULL);

      gdk_clipboard_set_content (copy->clipboard, provider);
    }
  else
    {
      g_autoptr (GdkContentProvider) png = gdk_content_provider_new_for_bytes ("image/png", bytes);

      gdk_clipboard_set_content (copy->clipboard, png);
    }
  bw_prompts_notice (bw_document_prompts (document), _ ("The export is on the clipboard."));
}

void
bw_copy_export (BwDocument *document, BwExportContent *content, GdkClipboard *clipboard)
{
  Copy *copy = g_memdup2 (&(Copy){ g_object_ref (document), content, clipboard }, sizeof *copy);

  /* The clipboard's text has no encoding to choose. */
  content->choice.for_game = FALSE;
  bw_jobs_run_async (bw_document_jobs (document), _ ("Export"), BW_JOB_READS, make_copy, copy,
                     on_copy_made, copy);
}
