#include <glib/gi18n.h>
#include <string.h>

#include "app/compat.h"
#include "app/model/editor-verdict.h"
#include "app/panels/level-list.h"
#include "app/panels/panel.h"
#include "app/panels/status-bar.h"
#include "app/shortcuts.h"
#include "app/window-private.h"

enum
{
  TOAST_SECONDS = 2,
  CHARACTERS_A_SECOND = 20
};

G_DEFINE_FINAL_TYPE (BwWindow, bw_window, ADW_TYPE_APPLICATION_WINDOW)

gboolean
bw_window_is_open (BwWindow *self)
{
  return gtk_window_get_application (GTK_WINDOW (self)) != NULL;
}

static void
on_toast_dismissed (BwWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    g_clear_object (&self->toast);
}

void
bw_window_toast (BwWindow *self, const char *text)
{
  /* A label of our own, since a toast's title is markup and cannot wrap. */
  GtkWidget *label = bw_wrapping_label_new (text, "toast-text");

  /* News replaces older news; it does not wait in line behind it. */
  if (self->toast)
    adw_toast_dismiss (self->toast);
  self->toast = adw_toast_new ("");
  adw_toast_set_custom_title (self->toast, label);
  adw_toast_set_timeout (self->toast,
                         TOAST_SECONDS + g_utf8_strlen (text, -1) / CHARACTERS_A_SECOND);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast));
  bw_announce (GTK_WIDGET (self), text);
}

void
bw_window_show_page (BwWindow *self, const char *name)
{
  gtk_widget_set_visible (self->inspector, TRUE);
  gtk_stack_set_visible_child_name (self->pages, name);
}

GFile *
bw_window_dup_folder (BwWindow *self)
{
  GFile *file = bw_document_store (self->document)->file;

  /* The portal's folder for a granted file is no place to start in. */
  return file && !g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS) ? g_file_get_parent (file)
                                                                     : NULL;
}

char *
bw_window_suggest_name (BwWindow *self, const char *extension)
{
  g_autofree char *name = g_strdelimit (bw_document_dup_name (self->document), "/", '-');
  char *dot = bw_document_store (self->document)->file ? strrchr (name, '.') : NULL;

  if (dot)
    *dot = '\0';
  return g_strdup_printf ("%s.%s", name, extension);
}

static void
update_title (BwWindow *self)
{
  g_autofree char *name = bw_document_dup_name (self->document);
  g_autofree char *marked =
      g_strconcat (bw_document_is_modified (self->document) ? "• " : "", name, NULL);
  g_autofree char *title = g_strdup_printf ("%s – Boxwright", marked);
  g_autofree char *place =
      g_strdup_printf (_("Level %u of %u"), self->editor->index + 1,
                          bw_collection_size (bw_editor_collection (self->editor)));

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, marked);
  adw_window_title_set_subtitle (self->title, place);
}

static void
on_editor_changed (BwWindow *self, BwChange changes)
{
  if (changes & (BW_CHANGE_COLLECTION | BW_CHANGE_PICKED))
    update_title (self);
  if (changes & BW_CHANGE_MODE)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
      gtk_stack_set_visible_child_name (self->tool_row, self->editor->play ? "playtest" : "design");
    }
  bw_window_update_actions (self, changes);
}

static gboolean
close_now (BwWindow *self)
{
  gtk_window_close (GTK_WINDOW (self));
  return G_SOURCE_REMOVE;
}

void
bw_window_close_soon (BwWindow *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, G_SOURCE_FUNC (close_now), g_object_ref (self),
                   g_object_unref);
}

static void
on_jobs_idle (BwWindow *self)
{
  if (!self->closing)
    return;
  self->closing = FALSE;
  bw_window_close_soon (self);
}

static gboolean
close_request (GtkWindow *window)
{
  if (bw_window_hold_close (BW_WINDOW (window)))
    return GDK_EVENT_STOP;
  bw_window_save_state (BW_WINDOW (window));
  bw_recovery_end (BW_WINDOW (window)->recovery);
  bw_editor_set_searching (BW_WINDOW (window)->editor, FALSE, bw_limits_default ());
  return GTK_WINDOW_CLASS (bw_window_parent_class)->close_request (window);
}

static GtkWidget *
collection_form_new (BwEditor *editor)
{
  return GTK_WIDGET (bw_texts_form_new (editor, BW_OF_COLLECTION));
}

static void
show_in_playtest (GtkWidget *panel, BwEditor *editor)
{
  gtk_widget_set_visible (panel, editor->play != NULL);
}

static void
add_panels (BwWindow *self)
{
  BwEditor *editor = self->editor;
  GtkWidget *timeline = bw_panel_defer (editor, bw_timeline_new);

  bw_panel_follow (timeline, editor, BW_CHANGE_MODE, show_in_playtest);
  self->canvas = bw_canvas_new (editor);
  self->level_list = GTK_WIDGET (bw_level_list_new (editor));
  self->level_form = bw_texts_form_new (editor, BW_OF_LEVEL);
  gtk_paned_set_start_child (self->outer_panes, self->level_list);
  gtk_scrolled_window_set_child (self->palette_holder, bw_palette_new (editor));
  gtk_box_append (self->board_row, GTK_WIDGET (self->canvas));
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->restart)),
                              bw_panel_defer (editor, bw_play_aids_new), self->restart);
  gtk_box_append (self->middle, timeline);
  gtk_box_append (self->middle, GTK_WIDGET (bw_status_bar_new (editor)));
  gtk_box_prepend (self->level_page, bw_verdict_panel_new (editor));
  gtk_box_prepend (self->level_page, bw_settings_panel_new (editor));
  gtk_box_prepend (self->level_page, GTK_WIDGET (self->level_form));
  gtk_box_prepend (self->collection_page, bw_panel_defer (editor, collection_form_new));
  gtk_box_append (self->collection_page, bw_panel_defer (editor, bw_difficulty_panel_new));
  adw_bin_set_child (self->problems_holder, bw_problems_panel_new (editor));
  adw_bin_set_child (self->solutions_holder, bw_solutions_panel_new (editor));
  gtk_stack_add_titled (self->pages, bw_panel_defer (editor, bw_history_panel_new), "history",
                        _("History"));
  bw_name_by_tooltips (GTK_WIDGET (self));
}

BwWindow *
bw_window_new (GtkApplication *application, const BwCollection *collection)
{
  BwWindow *self = g_object_new (BW_TYPE_WINDOW, "application", application, NULL);

  self->document = bw_document_new (collection);
  self->editor = bw_editor_new (self->document);
  add_panels (self);
  bw_window_restore_state (self);
  bw_window_add_actions (self);
  bw_window_add_collection_actions (self);
  bw_window_add_play_actions (self);
  bw_window_add_solver (self);
  bw_window_add_assistant (self);
  bw_window_add_tools (self);
  bw_window_accept_drops (self);
  bw_window_watch_file (self);
  bw_window_add_reshape_actions (self);
  bw_window_add_level_actions (self);
  bw_window_start_recovery (self);
  bw_shortcuts_add_to_window (GTK_WIDGET (self));
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "notice", G_CALLBACK (bw_window_toast), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "stored", G_CALLBACK (update_title), self,
                           G_CONNECT_SWAPPED);
  on_editor_changed (self, BW_CHANGE_ALL);
  return self;
}

static void
finalize (GObject *object)
{
  BwWindow *self = BW_WINDOW (object);

  g_clear_object (&self->toast);
  g_object_unref (self->recovery);
  g_object_unref (self->editor);
  g_object_unref (self->document);
  G_OBJECT_CLASS (bw_window_parent_class)->finalize (object);
}

static void
bw_window_class_init (BwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  GTK_WINDOW_CLASS (klass)->close_request = close_request;

  g_type_ensure (BW_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCES "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, BwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, tools_button);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, stamp_button);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, stamp_popover);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, jobs);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, changed_banner);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, encoding_banner);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, encoding_text);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, outer_panes);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, inspector);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, tool_row);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, restart);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, use_as_start);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, palette_holder);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, middle);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, board_row);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, level_page);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, collection_page);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, problems_holder);
  gtk_widget_class_bind_template_child (widget_class, BwWindow, solutions_holder);
  gtk_widget_class_bind_template_callback (widget_class, on_jobs_idle);
  bw_template_defer_menu (widget_class, "encoding_menu");
  bw_template_defer_menu (widget_class, "main_menu");
  bw_template_defer_menu (widget_class, "open_menu");
  bw_template_defer_menu (widget_class, "play_menu");
  bw_template_defer_menu (widget_class, "tools_menu");
}

static void
bw_window_init (BwWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
