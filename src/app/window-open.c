/* Opening files: from the dialog, the command line and a drop. */
#include <glib/gi18n.h>

#include "app/application.h"
#include "app/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/model/editor-clipboard.h"
#include "app/model/editor-play.h"
#include "app/window-private.h"

/* A new window waits this many milliseconds for its file, so that no other level flashes by. */
enum
{
  PRESENT_DELAY = 400,
  MAX_WARNINGS_SHOWN = 8
};

typedef enum
{
  TO_OPEN,
  TO_IMPORT,
  TO_RELOAD
} Purpose;

typedef struct
{
  BwJob job;
  BwWindow *window;
  GFile *file;
  char *name;
  Purpose purpose;
  guint level;
  char *encoding;
  guint present_timer;
  BwLoaded *loaded;
} OpenJob;

static void
tell_warnings (BwWindow *self, const BwLoaded *loaded)
{
  const GPtrArray *warnings = loaded->warnings;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (warnings->len, MAX_WARNINGS_SHOWN); i++)
    g_string_append_printf (text, "%s\n", (const char *) g_ptr_array_index (warnings, i));
  if (warnings->len > MAX_WARNINGS_SHOWN)
    {
      guint more = warnings->len - MAX_WARNINGS_SHOWN;

      g_string_append_printf (
          text, ngettext ("There is %u more warning.", "There are %u more warnings.", more), more);
    }
  if (warnings->len > 0)
    bw_tell (GTK_WINDOW (self), _("Part of the File Could Not Be Read"), g_strchomp (text->str));
}

BwWindow *
bw_window_show_loaded (BwWindow *self, const BwLoaded *loaded, GFile *file)
{
  BwWindow *target =
      bw_document_is_pristine (self->document) && !self->closing
          ? self
          : bw_window_new (gtk_window_get_application (GTK_WINDOW (self)), loaded->collection);

  bw_editor_set_playing (target->editor, FALSE);
  bw_document_reset (target->document, loaded, file);
  gtk_window_present (GTK_WINDOW (target));
  gtk_widget_grab_focus (GTK_WIDGET (target->canvas));
  if (loaded->encoding.guessed)
    bw_window_offer_encodings (target, loaded->encoding.name);
  tell_warnings (target, loaded);
  return target;
}

BwWindow *
bw_window_find (BwWindow *self, GFile *file)
{
  for (const GList *link =
           gtk_application_get_windows (gtk_window_get_application (GTK_WINDOW (self)));
       link; link = link->next)
    {
      GFile *other = bw_document_store (BW_WINDOW (link->data)->document)->file;

      if (other && g_file_equal (other, file))
        return link->data;
    }
  return NULL;
}

static gboolean
present_if_open (BwWindow *self, GFile *file)
{
  BwWindow *other = bw_window_find (self, file);

  if (other)
    gtk_window_present (GTK_WINDOW (other));
  return other != NULL;
}

static gboolean
present_late (OpenJob *open)
{
  open->present_timer = 0;
  gtk_window_present (GTK_WINDOW (open->window));
  return G_SOURCE_REMOVE;
}

static void
load (BwJob *job)
{
  OpenJob *open = (OpenJob *) job;

  open->loaded = bw_load_file (
      open->file, open->name,
      &(BwLoadOptions){ .encoding = open->encoding, .progress = &job->progress }, &job->error);
}

static void
use_loaded (const OpenJob *open)
{
  BwWindow *self = open->window;

  if (open->purpose == TO_OPEN)
    {
      if (!present_if_open (self, open->file))
        bw_editor_go_to (bw_window_show_loaded (self, open->loaded, open->file)->editor,
                         open->level);
      return;
    }
  if (open->purpose == TO_IMPORT)
    bw_editor_import (self->editor, open->loaded, _("Import"));
  else if (g_file_equal (open->file, bw_document_store (self->document)->file))
    {
      bw_document_reload (self->document, open->loaded, self->editor->index);
      if (open->encoding || open->loaded->encoding.guessed)
        bw_window_offer_encodings (self, open->loaded->encoding.name);
    }
  tell_warnings (self, open->loaded);
}

static void
finish_open (BwJob *job)
{
  OpenJob *open = (OpenJob *) job;

  g_clear_handle_id (&open->present_timer, g_source_remove);
  if (!open->loaded && !bw_job_was_cancelled (job))
    {
      gtk_window_present (GTK_WINDOW (open->window));
      bw_tell (GTK_WINDOW (open->window), _("Could Not Open the File"), job->error->message);
    }
  else if (open->loaded)
    use_loaded (open);
  g_clear_pointer (&open->loaded, bw_loaded_free);
  g_object_unref (open->file);
  g_free (open->name);
  g_free (open->encoding);
}

void
bw_window_open (BwWindow *self, GFile *file)
{
  bw_window_open_at (self, file, 0);
}

static void
start (BwWindow *self, GFile *file, OpenJob request)
{
  OpenJob *open = g_memdup2 (&request, sizeof request);

  open->window = self;
  open->file = g_object_ref (file);
  open->name = bw_file_dup_name (file);
  open->job = (BwJob){ g_strdup_printf (_("Opening “%s”"), open->name), load, finish_open };
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    open->present_timer = g_timeout_add (PRESENT_DELAY, G_SOURCE_FUNC (present_late), open);
  bw_job_bar_run (self->jobs, &open->job);
}

void
bw_window_open_at (BwWindow *self, GFile *file, guint level)
{
  if (!present_if_open (self, file))
    start (self, file, (OpenJob){ .purpose = TO_OPEN, .level = level });
}

void
bw_window_reload (BwWindow *self, const char *encoding)
{
  GFile *file = bw_document_store (self->document)->file;

  if (file && !self->saving)
    start (self, file, (OpenJob){ .purpose = TO_RELOAD, .encoding = g_strdup (encoding) });
}

static void
on_chosen (GFile *file, gpointer window)
{
  g_autoptr (BwWindow) self = window;

  if (file && bw_window_is_open (self))
    bw_window_open (self, file);
}

static void
choose (BwWindow *self, const char *title, BwFileFunc chosen)
{
  g_autoptr (GListModel) filters = bw_open_filters_new ();
  g_autoptr (GFile) folder = bw_window_dup_folder (self);

  bw_choose_file (GTK_WINDOW (self),
                  &(BwFileRequest){ GTK_FILE_CHOOSER_ACTION_OPEN, title, filters, NULL, folder },
                  chosen, g_object_ref (self));
}

static void
on_import_chosen (GFile *file, gpointer window)
{
  g_autoptr (BwWindow) self = window;

  if (file && bw_window_is_open (self))
    start (self, file, (OpenJob){ .purpose = TO_IMPORT });
}

void
bw_window_choose_and_open (BwWindow *self)
{
  choose (self, _("Open Levels"), on_chosen);
}

void
bw_window_choose_and_import (BwWindow *self)
{
  choose (self, _("Import"), on_import_chosen);
}

static gboolean
on_drop (BwWindow *self, const GValue *value)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  for (const GSList *link = files; link; link = link->next)
    bw_window_open (self, link->data);
  return TRUE;
}

void
bw_window_accept_drops (BwWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  /* First in line, or a text field would take the file's name for text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
