/* The line under the canvas: the cell under the pointer, the counts, the size and the verdict. */
#include <glib/gi18n.h>

#include "analysis/overlay-words.h"
#include "app/compat.h"
#include "app/panels/panels.h"
#include "app/panels/tone.h"
#include "app/settings.h"
#include "editor/commands/solving.h"
#include "editor/input.h"

struct _BwStatusBar
{
  BwPanel parent;
  GtkLabel *cell, *tally, *verdict, *size;
  GtkWidget *lines, *zoom;
  GtkImage *icon;
  gboolean has_hint;
};

BW_DEFINE_PANEL (BwStatusBar, bw_status_bar)

void
bw_status_bar_set_compact (BwStatusBar *self, gboolean is_compact)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->lines), is_compact
                                                                    ? GTK_ORIENTATION_VERTICAL
                                                                    : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_visible (self->zoom, !is_compact);
}

static void
show_verdict (BwStatusBar *self, const char *icon, const char *css_class, const char *text)
{
  bw_image_set_look (self->icon, (BwToneLook){ icon, css_class });
  if (g_str_equal (gtk_label_get_text (self->verdict), text))
    return;
  gtk_label_set_text (self->verdict, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->verdict), text);
}

static void
append_part (GString *text, const char *part)
{
  if (part)
    g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
}

/* A warning is shown beside the verdict, since another program may treat the level otherwise. */
static void
show_summary (BwStatusBar *self, const BwSummary *summary, const BwComparison *shortcut,
              const BwProblem *warning)
{
  g_autoptr (GString) text = g_string_new (summary->headline);
  g_autofree char *saving = shortcut ? bw_comparison_dup_headline (shortcut) : NULL;
  BwToneLook look = bw_tone_look (summary->tone);

  if (summary->tone == BW_TONE_BAD)
    append_part (text, summary->details);
  append_part (text, saving);
  append_part (text, warning ? warning->message : NULL);
  if ((warning || shortcut) && summary->tone != BW_TONE_BAD)
    look = (BwToneLook){ "bw-warning-symbolic", "warning" };
  show_verdict (self, look.icon, look.css_class, text->str);
}

static void
show_design_verdict (BwStatusBar *self, BwEditor *editor)
{
  const GArray *problems = bw_editor_checks (editor)->problems;
  const BwProblem *first = problems->len > 0 ? &g_array_index (problems, BwProblem, 0) : NULL;
  g_auto (BwSummary) summary = bw_verdict_summarize (editor);

  if (summary.tone == BW_TONE_DRAFT)
    show_summary (self, &summary, NULL, NULL);
  else if (first && first->severity == BW_SEVERITY_ERROR)
    show_verdict (self, "bw-error-symbolic", "error", first->message);
  else
    show_summary (self, &summary, bw_analysis_appraisal (bw_editor_analysis (editor))->shortcut,
                  first);
}

static void
show_play_verdict (BwStatusBar *self, BwEditor *editor)
{
  const BwPlay *play = bw_editor_play (editor);

  if (play->refused)
    show_verdict (self, "bw-warning-symbolic", "warning", play->news);
  else if (play->won)
    show_verdict (self, "bw-solved-symbolic", "success", play->ending);
  else if (play->ending)
    show_verdict (self, "bw-warning-symbolic", "warning", play->ending);
  else if (play->warning)
    show_verdict (self, "bw-error-symbolic", "error", play->warning);
  else if (play->prompt || !bw_analysis_position_verdict (bw_editor_analysis (editor))->pushes)
    show_verdict (self, NULL, "dim-label", play->prompt ? play->prompt : "");
  else
    {
      g_auto (BwSummary) summary = bw_verdict_summarize (editor);
      BwToneLook look = bw_tone_look (summary.tone);

      show_verdict (self, look.icon, look.css_class, summary.headline ? summary.headline : "");
    }
}

static gboolean
points_at_hatching (BwEditor *editor)
{
  const BwPoint *at = bw_editor_pointer (editor);
  const BwPlay *play = bw_editor_play (editor);
  const BwMap *map = bw_editor_map (editor);
  const guint8 *marks = play ? play->marks : bw_editor_checks (editor)->marks;

  return at && marks && bw_map_contains (map, *at)
         && (marks[at->y * map->width + at->x] & BW_MARK_DEAD)
         && g_settings_get_boolean (bw_settings (), "dead-cells");
}

static void
update (BwPanel *panel, BwEditor *editor)
{
  BwStatusBar *self = BW_STATUS_BAR (panel);
  const BwPoint *pointer = bw_editor_pointer (editor);
  gboolean had_hint = self->has_hint;
  const BwPlay *play = bw_editor_play (editor);
  BwPoint at = pointer ? *pointer : play ? play->focus : bw_editor_cursor (editor);
  g_autofree char *cell = bw_editor_describe_cell (editor, at);
  g_autofree char *note =
      bw_overlay_describe_cell (bw_analysis_overlay (bw_editor_analysis (editor)), at);
  const char *tally = play ? play->tally : bw_editor_checks (editor)->tally;
  g_autofree char *size =
      g_strdup_printf ("%d × %d", bw_editor_map (editor)->width, bw_editor_map (editor)->height);

  bw_label_update (self->size, size);
  bw_label_update (self->cell, cell);
  bw_label_update (self->tally, note ? note
                                : points_at_hatching (editor)
                                    ? _ ("Hatched: no box gets from here to a slot")
                                    : tally);
  if (play)
    show_play_verdict (self, editor);
  else
    show_design_verdict (self, editor);
  /* A hint may come long after the key that asked for it. */
  self->has_hint =
      bw_position_verdict_hint (bw_analysis_position_verdict (bw_editor_analysis (editor))) != NULL;
  if (self->has_hint && !had_hint)
    bw_announce (GTK_WIDGET (self), gtk_label_get_text (self->verdict));
}

static void
bw_status_bar_class_init (BwStatusBarClass *klass)
{
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "status-bar", update,
                         "pointer cursor shown verdict appraisal overlay");
  BW_BIND_CHILDREN (klass, BwStatusBar, cell, tally, verdict, icon, size, lines, zoom);
  bw_template_defer_menu (GTK_WIDGET_CLASS (klass), "view_menu");
}
