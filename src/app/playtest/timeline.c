/* The row under the board that goes through the playtest's moves. */
#include <glib/gi18n.h>

#include "app/panels/panels.h"
#include "editor/interactions/playtest.h"

struct _BwTimeline
{
  BwPanel parent;
  GtkButton *run;
  GtkRange *scale;
  GtkMenuButton *speed;
  guint mark, marked_length; /* that length is 0 without a mark */
};

BW_DEFINE_PANEL (BwTimeline, bw_timeline)

static void
on_scrub (GtkRange *range)
{
  BwEditor *editor = bw_panel_editor (range);
  guint position = (guint) gtk_range_get_value (range);

  if (bw_editor_play (editor) && position != bw_editor_play (editor)->position)
    bw_playtest_seek (bw_playtest_of (editor), position);
}

static void
add_speeds (GtkMenuButton *button)
{
  static const int speeds[] = { 2, 5, 10, 25, 100, 1000 };
  g_autoptr (GMenu) menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autofree char *label = g_strdup_printf (
          ngettext ("%d move a second", "%d moves a second", speeds[i]), speeds[i]);
      g_autofree char *action = g_strdup_printf ("win.speed(%d)", speeds[i]);

      g_menu_append (menu, label, action);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* Marks where the two solutions part, while they are compared. */
static void
mark_fork (BwTimeline *self, BwEditor *editor)
{
  BwBranchId branch = bw_playtest_branch (bw_playtest_of (editor));
  gboolean has_mark = branch < BW_N_BRANCHES;
  guint mark =
      has_mark ? bw_playtest_comparison (bw_playtest_of (editor))->branches[branch].fork : 0;
  guint length = has_mark ? bw_editor_play (editor)->length : 0;

  /* A scale does not move its marks when its range changes, so they are set again then too. */
  if (mark == self->mark && length == self->marked_length)
    return;
  self->mark = mark;
  self->marked_length = length;
  gtk_scale_clear_marks (GTK_SCALE (self->scale));
  if (has_mark)
    gtk_scale_add_mark (GTK_SCALE (self->scale), mark, GTK_POS_BOTTOM, NULL);
}

static void
update (BwPanel *panel, BwEditor *editor)
{
  BwTimeline *self = BW_TIMELINE (panel);
  const BwPlay *play = bw_editor_play (editor);

  if (!play)
    return;

  const char *icon = bw_playtest_is_running (bw_playtest_of (editor))
                         ? "media-playback-pause-symbolic"
                         : "media-playback-start-symbolic";
  /* Translators: moves a second, on a narrow button. */
  g_autofree char *speed = g_strdup_printf (_ ("%u/s"), bw_editor_speed (editor));

  if (!gtk_menu_button_get_menu_model (self->speed))
    add_speeds (self->speed);
  if (!g_str_equal (icon, gtk_button_get_icon_name (self->run)))
    gtk_button_set_icon_name (self->run, icon);
  if (g_strcmp0 (speed, gtk_menu_button_get_label (self->speed)) != 0)
    gtk_menu_button_set_label (self->speed, speed);
  g_signal_handlers_block_by_func (self->scale, on_scrub, panel);
  gtk_range_set_range (self->scale, 0, MAX (play->length, 1));
  gtk_range_set_value (self->scale, play->position);
  g_signal_handlers_unblock_by_func (self->scale, on_scrub, panel);
  mark_fork (self, editor);
  gtk_widget_set_sensitive (GTK_WIDGET (self->scale), play->length > 0);
}

static void
bw_timeline_class_init (BwTimelineClass *klass)
{
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "timeline", update, "play interaction speed");
  BW_BIND_CHILDREN (klass, BwTimeline, run, scale, speed);
  BW_BIND_CALLBACKS (klass, on_scrub);
}
