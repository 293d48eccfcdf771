/* The window's size and panels: remembered, and fitted to a narrow window. */
#include "app/settings.h"
#include "app/window-private.h"

/* Below this the side panel would squeeze the board. */
enum
{
  NARROW_WIDTH = 1000
};

static void
fit_panels (BwWindow *self, int width)
{
  gboolean is_narrow = width < NARROW_WIDTH;

  if (is_narrow == self->is_narrow)
    return;
  self->is_narrow = is_narrow;
  if (is_narrow)
    self->inspector_when_wide = gtk_widget_get_visible (self->inspector);
  gtk_widget_set_visible (self->inspector, !is_narrow && self->inspector_when_wide);
}

/* A narrow window has room for one panel at a time. */
static void
on_panel_shown (BwWindow *self, GtkWidget *panel)
{
  if (self->is_narrow)
    gtk_widget_set_visible (panel == self->inspector ? self->level_list : self->inspector, FALSE);
}

static void
on_inspector_hidden (BwWindow *self)
{
  if (self->is_narrow && g_settings_get_boolean (bw_settings (), "show-levels"))
    gtk_widget_set_visible (self->level_list, TRUE);
}

static void
on_surface_width (BwWindow *self, GParamSpec *property, GdkSurface *surface)
{
  fit_panels (self, gdk_surface_get_width (surface));
}

static void
on_realize (GtkNative *self)
{
  g_signal_connect_object (gtk_native_get_surface (self), "notify::width",
                           G_CALLBACK (on_surface_width), self, G_CONNECT_SWAPPED);
}

static void
remember_level (BwWindow *self, BwChange changes)
{
  GFile *file = bw_document_store (self->document)->file;

  if (file && (changes & BW_CHANGE_SWITCH))
    bw_settings_set_last (file, self->editor->index);
}

static void
remember_file (BwWindow *self)
{
  GFile *file = bw_document_store (self->document)->file;

  if (file)
    bw_settings_add_recent (file);
  remember_level (self, BW_CHANGE_SWITCH);
}

void
bw_window_restore_state (BwWindow *self)
{
  GSettings *settings = bw_settings ();
  int width = 0;
  int height = 0;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  g_object_set (self, "default-width", width, "default-height", height, "maximized",
                g_settings_get_boolean (settings, "window-maximized"), NULL);
  gtk_widget_set_visible (self->level_list, g_settings_get_boolean (settings, "show-levels"));
  gtk_widget_set_visible (self->inspector, g_settings_get_boolean (settings, "show-inspector"));
  fit_panels (self, width);
  g_settings_bind (settings, "grid", self->canvas, "grid", G_SETTINGS_BIND_GET);
  bw_settings_fill_recent_menu (self->recent_menu);

  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect_swapped (self->level_list, "show", G_CALLBACK (on_panel_shown), self);
  g_signal_connect_swapped (self->inspector, "show", G_CALLBACK (on_panel_shown), self);
  g_signal_connect_swapped (self->inspector, "hide", G_CALLBACK (on_inspector_hidden), self);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (remember_level), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "stored", G_CALLBACK (remember_file), self,
                           G_CONNECT_SWAPPED);
}

void
bw_window_save_state (BwWindow *self)
{
  GSettings *settings = bw_settings ();
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
  if (!self->is_narrow)
    {
      g_settings_set_boolean (settings, "show-levels", gtk_widget_get_visible (self->level_list));
      g_settings_set_boolean (settings, "show-inspector", gtk_widget_get_visible (self->inspector));
    }
  remember_level (self, BW_CHANGE_SWITCH);
}
