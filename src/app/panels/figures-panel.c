/* The figures of the level and of its best known solution, and how the recorded one compares. The
 * card has one size, so that nothing moves when a result arrives. */
#include <glib/gi18n.h>

#include "analysis/summary.h"
#include "app/panels/panels.h"
#include "core/kind.h"
#include "core/tester.h"
#include "editor/interactions/preview.h"

/* With this many pushes or more, a range is too wide for its place. */
enum
{
  LONG_NUMBER = 1000
};

struct _BwFiguresPanel
{
  BwPanel parent;
  GtkLabel *size, *pieces, *moves, *pushes, *box_lines, *box_changes, *difficulty, *remark;
  GtkWidget *pushes_tile, *lower_tiles, *recorded, *icon, *compare;
};

BW_DEFINE_PANEL (BwFiguresPanel, bw_figures_panel)

static void
show_count (GtkLabel *label, guint count)
{
  g_autofree char *text = g_strdup_printf ("%u", count);

  bw_label_update (label, count > 0 ? text : "–");
}

static void
show_pushes (GtkLabel *label, const BwAnswer *answer)
{
  if (!answer || answer->optimal)
    {
      show_count (label, answer ? answer->pushes : 0);
      return;
    }

  g_autofree char *text = answer->at_least > 1 && answer->pushes < LONG_NUMBER
                              ? g_strdup_printf ("%u–%u", answer->at_least, answer->pushes)
                              : g_strdup_printf ("≤ %u", answer->pushes);

  bw_label_update (label, text);
}

static char *
describe_recorded (const BwAppraisal *appraisal)
{
  const BwSolution *best = bw_level_intended_solution (appraisal->level);

  if (appraisal->shortcut)
    return bw_comparison_dup_headline (appraisal->shortcut);
  if (!best && bw_level_best_solution (appraisal->level, BW_BY_PUSHES))
    return g_strdup (_ ("Only playtesters have solved it"));
  if (!best)
    return g_strdup (appraisal->level->n_solutions > 0 ? _ ("Nothing recorded solves it")
                                                       : _ ("No solution is recorded"));
  return g_strdup_printf (
      ngettext ("Your solution takes %u push", "Your solution takes %u pushes", best->pushes),
      best->pushes);
}

static void
show_recorded (const BwFiguresPanel *self, const BwAppraisal *appraisal, BwEditor *editor)
{
  g_autofree char *remark = describe_recorded (appraisal);

  bw_label_update (self->remark, remark);
  bw_set_css_class (GTK_WIDGET (self->remark), "dim-label", !appraisal->shortcut);
  gtk_widget_set_visible (self->icon, appraisal->shortcut != NULL);
  gtk_widget_set_visible (self->compare, appraisal->shortcut && !bw_preview_is_active (editor));
}

static void
update (BwPanel *panel, BwEditor *editor)
{
  const BwFiguresPanel *self = BW_FIGURES_PANEL (panel);
  const BwAppraisal *appraisal = bw_analysis_appraisal (bw_editor_analysis (editor));
  const BwMap *map = appraisal->level->map;
  gboolean has_pushes = bw_is_box_level (appraisal->level);
  guint count = appraisal->pieces;
  g_autofree char *size = g_strdup_printf ("%d × %d", map->width, map->height);
  g_autofree char *pieces = has_pushes
                                ? g_strdup_printf (ngettext ("%u box", "%u boxes", count), count)
                                : g_strdup_printf (ngettext ("%u item", "%u items", count), count);
  g_autofree char *difficulty = g_strdup_printf ("%.1f", appraisal->difficulty);

  bw_label_update (self->size, size);
  bw_label_update (self->pieces, pieces);
  show_pushes (self->pushes, appraisal->finding ? appraisal->finding->answer : NULL);
  show_count (self->moves, appraisal->figures.moves);
  show_count (self->box_lines, appraisal->figures.box_lines);
  show_count (self->box_changes, appraisal->figures.box_changes);
  bw_label_update (self->difficulty, appraisal->difficulty >= 0 ? difficulty : "–");
  show_recorded (self, appraisal, editor);
  gtk_widget_set_visible (self->pushes_tile, has_pushes);
  gtk_widget_set_visible (self->lower_tiles, has_pushes);
  gtk_widget_set_visible (self->recorded, has_pushes);
}

static void
bw_figures_panel_class_init (BwFiguresPanelClass *klass)
{
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "figures-panel", update, "verdict appraisal");
  BW_BIND_CHILDREN (klass, BwFiguresPanel, size, pieces, moves, pushes, box_lines, box_changes,
                    difficulty, remark);
  BW_BIND_CHILDREN (klass, BwFiguresPanel, pushes_tile, lower_tiles, recorded, compare, icon);
}
