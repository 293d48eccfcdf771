#include "app/window/window-state.h"

#include <glib/gi18n.h>

#include "app/settings.h"
#include "app/window/window-layout.h"

typedef struct
{
  GtkWindow *window;
  BwEditor *editor;
  guint inhibitor;
} State;

static const char state_key[] = "bw-state";

static State *
state_of (BwWindow *window)
{
  return g_object_get_data (G_OBJECT (window), state_key);
}

static void
remember_level (BwWindow *window)
{
  BwEditor *editor = bw_window_editor (window);
  GFile *file = bw_document_store (bw_editor_document (editor))->file;

  if (file)
    bw_settings_set_last (file, bw_editor_index (editor));
}

static void
remember_file (BwWindow *window, GParamSpec *property, BwDocument *document)
{
  if (bw_document_store (document)->file)
    bw_settings_set_recent (bw_document_store (document)->file, TRUE);
  remember_level (window);
}

static void
forget_file (BwDocument *document, GFile *file)
{
  bw_settings_set_recent (file, FALSE);
}

static void
guard_logout (BwWindow *window)
{
  State *self = state_of (window);
  GtkApplication *application = gtk_window_get_application (self->window);
  BwDocument *document = bw_editor_document (self->editor);
  g_autofree char *name = bw_document_dup_name (document);
  g_autofree char *reason = g_strdup_printf (_ ("“%s” has unsaved changes"), name);

  if (self->inhibitor && application)
    gtk_application_uninhibit (application, self->inhibitor);
  self->inhibitor = 0;
  if (application && bw_document_is_modified (document) && !bw_document_has_ended (document))
    self->inhibitor =
        gtk_application_inhibit (application, self->window, GTK_APPLICATION_INHIBIT_LOGOUT, reason);
}

static void
on_closed (BwWindow *window)
{
  const State *self = state_of (window);
  GSettings *settings = bw_settings ();
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (self->window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (self->window));
  remember_level (window);
  guard_logout (window);
}

void
bw_window_keep_state (BwWindow *window)
{
  GSettings *settings = bw_settings ();
  State *self = g_new (State, 1);
  int width = 0;
  int height = 0;

  *self = (State){ GTK_WINDOW (window), bw_window_editor (window) };
  g_object_set_data_full (G_OBJECT (window), state_key, self, g_free);
  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  g_object_set (window, "default-width", width, "default-height", height, "maximized",
                g_settings_get_boolean (settings, "window-maximized"), NULL);
  bw_window_adapt (window);

  BwDocument *document = bw_editor_document (self->editor);

  g_signal_connect (document, "file-gone", G_CALLBACK (forget_file), NULL);
  bw_follow (self->editor, "switched", remember_level, window);
  bw_follow (document, "notify::file", remember_file, window);
  bw_follow (document, "notify::modified", guard_logout, window);
  bw_follow (document, "closed", on_closed, window);
}
