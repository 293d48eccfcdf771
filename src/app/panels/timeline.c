/* The row under the board that goes through the playtest's moves. */
#include <glib/gi18n.h>

#include "app/model/editor-timeline.h"
#include "app/panels/panel.h"

static const char parts_key[] = "bw-timeline";

typedef struct
{
  GtkWidget *run, *scale, *speed;
} Parts;

static GtkWidget *
add_button (GtkWidget *row, const char *icon, const char *tooltip, const char *action)
{
  GtkWidget *button = bw_icon_button_new (icon, tooltip);

  gtk_widget_set_focus_on_click (button, FALSE);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (GTK_BOX (row), button);
  return button;
}

static void
on_scrub (GtkRange *range)
{
  BwEditor *editor = bw_panel_editor (GTK_WIDGET (range));
  guint position = (guint) gtk_range_get_value (range);

  if (editor->play && position != editor->play->position)
    bw_editor_seek (editor, position);
}

static GtkWidget *
scale_new (void)
{
  GtkWidget *scale = g_object_new (GTK_TYPE_SCALE, "hexpand", TRUE, "round-digits", 0,
                                   "focus-on-click", FALSE, NULL);

  gtk_range_set_increments (GTK_RANGE (scale), 1, 10);
  bw_set_accessible_name (scale, _("Position in the moves"));
  g_signal_connect (scale, "value-changed", G_CALLBACK (on_scrub), NULL);
  return scale;
}

static GtkWidget *
speed_button_new (void)
{
  static const int speeds[] = { 2, 5, BW_DEFAULT_SPEED, 25, 100, 1000 };
  g_autoptr (GMenu) menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autofree char *label = g_strdup_printf (
          g_dngettext (GETTEXT_PACKAGE, "%d move a second", "%d moves a second", speeds[i]),
          speeds[i]);
      g_autofree char *action = g_strdup_printf ("win.speed(%d)", speeds[i]);

      g_menu_append (menu, label, action);
    }
  return g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", menu, "direction", GTK_ARROW_UP,
                       "tooltip-text",
                       _("Speed"), "focus-on-click", FALSE, "has-frame", FALSE, NULL);
}

static void
show_speed (GtkMenuButton *button, guint speed)
{
  /* Translators: moves a second, on a narrow button. */
  g_autofree char *label = g_strdup_printf (_("%u/s"), speed);

  if (g_strcmp0 (label, gtk_menu_button_get_label (button)) != 0)
    gtk_menu_button_set_label (button, label);
}

static void
update (GtkWidget *row, BwEditor *editor)
{
  const Parts *parts = g_object_get_data (G_OBJECT (row), parts_key);
  const BwPlay *play = editor->play;
  const char *icon =
      editor->playback ? "media-playback-pause-symbolic" : "media-playback-start-symbolic";

  if (!play)
    return;
  if (!g_str_equal (icon, gtk_button_get_icon_name (GTK_BUTTON (parts->run))))
    gtk_button_set_icon_name (GTK_BUTTON (parts->run), icon);
  show_speed (GTK_MENU_BUTTON (parts->speed), editor->speed);
  g_signal_handlers_block_by_func (parts->scale, on_scrub, NULL);
  gtk_range_set_range (GTK_RANGE (parts->scale), 0, MAX (play->length, 1));
  gtk_range_set_value (GTK_RANGE (parts->scale), play->position);
  g_signal_handlers_unblock_by_func (parts->scale, on_scrub, NULL);
  gtk_widget_set_sensitive (parts->scale, play->length > 0);
}

GtkWidget *
bw_timeline_new (BwEditor *editor)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  Parts *parts = g_new (Parts, 1);

  gtk_widget_add_css_class (row, "timeline");
  add_button (row, "media-skip-backward-symbolic", _("Previous Push"), "win.previous-push");
  add_button (row, "go-previous-symbolic", _("Previous Move"), "win.previous-move");
  parts->run = add_button (row, "media-playback-start-symbolic", _("Play or Pause"), "win.run");
  add_button (row, "go-next-symbolic", _("Next Move"), "win.next-move");
  add_button (row, "media-skip-forward-symbolic", _("Next Push"), "win.next-push");
  parts->scale = scale_new ();
  gtk_box_append (GTK_BOX (row), parts->scale);
  parts->speed = speed_button_new ();
  gtk_box_append (GTK_BOX (row), parts->speed);
  g_object_set_data_full (G_OBJECT (row), parts_key, parts, g_free);
  bw_panel_follow (row, editor, BW_CHANGE_MODE | BW_CHANGE_MOVE | BW_CHANGE_PLAYBACK, update);
  return row;
}
