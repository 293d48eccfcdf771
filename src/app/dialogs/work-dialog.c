#include "app/dialogs/work-dialog.h"

#include <glib/gi18n.h>

#include "app/compat.h"

enum
{
  WIDTH = 440
};

static void
cancel_work (BwWorkDialog *self)
{
  bw_search_cancel (&self->search);
}

static void
show_spinner (gpointer dialog)
{
  const BwWorkDialog *self = dialog;

  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner), self->search.task != NULL);
}

static void
free_dialog (gpointer data, GObject *window)
{
  BwWorkDialog *self = data;

  cancel_work (self);
  self->clear (self);
  g_object_unref (self->editor);
  g_free (self);
}

static void
on_accept (BwWorkDialog *self)
{
  /* GTK turns Enter into a click a moment later, and new work may have begun since. */
  if (self->search.task)
    return;
  self->accept (self);
  gtk_window_close (self->window);
}

static GtkWidget *
header_new (BwWorkDialog *self)
{
  AdwHeaderBar *header = g_object_new (ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                       "show-end-title-buttons", FALSE, NULL);

  adw_header_bar_pack_start (header,
                             g_object_new (GTK_TYPE_BUTTON, "label", _ ("_Cancel"), "use-underline",
                                           TRUE, "action-name", "window.close", NULL));
  adw_header_bar_pack_end (header, self->accept_button);
  return GTK_WIDGET (header);
}

void
bw_work_dialog_init (BwWorkDialog *self, BwWindow *parent, const char *title,
                     const char *accept_label)
{
  GtkBox *whole = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkBox *foot = g_object_new (GTK_TYPE_BOX, "spacing", 9, "margin-start", 18, "margin-end", 18,
                               "margin-bottom", 15, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->editor = g_object_ref (bw_window_editor (parent));
  self->search = (BwSearch){ self, show_spinner, self };
  self->content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                12, "vexpand", TRUE, "margin-start", 18, "margin-end", 18,
                                "margin-top", 18, "margin-bottom", 15, NULL);
  self->accept_button = gtk_button_new_with_mnemonic (accept_label);
  self->spinner = gtk_spinner_new ();
  self->status = GTK_LABEL (bw_wrapping_label_new (NULL, "dim-label"));
  gtk_label_set_max_width_chars (self->status, 30);
  gtk_widget_add_css_class (self->accept_button, "suggested-action");
  g_signal_connect_swapped (self->accept_button, "clicked", G_CALLBACK (on_accept), self);
  gtk_box_append (foot, GTK_WIDGET (self->status));
  gtk_box_append (foot, self->spinner);
  gtk_box_append (whole, header_new (self));
  gtk_box_append (whole, GTK_WIDGET (self->content));
  gtk_box_append (whole, GTK_WIDGET (foot));

  self->window =
      g_object_new (ADW_TYPE_WINDOW, "title", title, "transient-for", parent, "modal", TRUE,
                    "destroy-with-parent", TRUE, "default-width", WIDTH, "content", whole, NULL);
  bw_keep_clicks (GTK_WIDGET (self->window));
  gtk_window_set_default_widget (self->window, self->accept_button);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (self->window), keys);
  g_signal_connect_swapped (self->window, "unrealize", G_CALLBACK (cancel_work), self);
  g_object_weak_ref (G_OBJECT (self->window), free_dialog, self);
}

static void
show_state (BwWorkDialog *self, const char *status, gboolean can_accept)
{
  show_spinner (self);
  gtk_widget_set_sensitive (self->accept_button, can_accept);
  bw_label_update (self->status, status);
}

void
bw_work_dialog_start (BwWorkDialog *self, const BwSearchClass *klass, gpointer input,
                      const char *status)
{
  /* It waits, so that a held button starts no search for each value that it passes. */
  bw_search_start (&self->search, klass, input, BW_PRIORITY_ASKED,
                   bw_analysis_limits (bw_editor_analysis (self->editor)), TRUE);
  show_state (self, status, FALSE);
}

void
bw_work_dialog_finish (BwWorkDialog *self, const char *status, gboolean can_accept)
{
  show_state (self, status, can_accept);
  bw_announce (GTK_WIDGET (self->window), status);
}
