/* The solutions that are recorded with the level, and whether each still holds. */
#include <glib/gi18n.h>

#include "app/panels/panels.h"
#include "assist/hooks.h"
#include "core/tester.h"

struct _BwSolutionsPanel
{
  BwPanel parent;
  GtkListBox *list;
};

BW_DEFINE_PANEL (BwSolutionsPanel, bw_solutions_panel)

typedef enum
{
  HOLDS,
  STALE,
  POSITION
} State;

static const struct
{
  const char *icon, *css_class;
} looks[] = { { "bw-solved-symbolic", "success" },
              { "bw-warning-symbolic", "warning" },
              { "media-playback-pause-symbolic", "dim-label" } };

static GtkBox *
add_row (GtkListBox *list, State state, const char *title, const char *figures, const char *honour)
{
  g_autofree char *name = g_strjoin ("\n", title, figures, honour, NULL);
  GtkBox *row = bw_panel_list_add (list, looks[state].icon, looks[state].css_class, name);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append (GTK_BOX (lines), bw_wrapping_label_new (title, NULL));
  gtk_box_append (GTK_BOX (lines), bw_wrapping_label_new (figures, "caption"));
  if (honour)
    gtk_box_append (GTK_BOX (lines), bw_wrapping_label_new (honour, "caption-heading"));
  gtk_box_append (GTK_BOX (lines), buttons);
  gtk_box_append (row, lines);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (gtk_widget_get_parent (GTK_WIDGET (row))),
                                    FALSE);
  return GTK_BOX (buttons);
}

static void
add_button (GtkBox *row, const char *icon, const char *tooltip, const char *action, guint index)
{
  GtkWidget *button = bw_icon_button_new (icon, tooltip);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index);
  gtk_box_append (row, button);
}

/* What sets a solution apart from the level's others, or NULL. */
static const char *
find_honour (const BwLevel *level, const BwSolution *solution)
{
  guint rivals = 0;

  for (guint i = 0; i < level->n_solutions; i++)
    rivals += level->solutions[i].solves;
  if (rivals < 2)
    return NULL;

  gboolean by_moves = solution == bw_level_best_solution (level, BW_BY_MOVES);

  if (solution->pushes > 0 && solution == bw_level_best_solution (level, BW_BY_PUSHES))
    return by_moves ? _ ("Best by moves and by pushes") : _ ("Best by pushes");
  return by_moves ? _ ("Best by moves") : NULL;
}

static char *
describe_game (const BwLevel *level, const BwSolution *solution, const BwTesterGame *game)
{
  GString *text = g_string_new (NULL);
  const char *time = game->time ? game->time : "–";
  g_autofree char *figures = level->kind->describe_solution (solution);

  g_string_printf (text, game->has_solved ? _ ("Solved it in %s") : _ ("Gave up after %s"), time);
  if (game->is_older)
    g_string_append_printf (text, "\n%s", _ ("On an older version of the level"));
  if (!game->is_older || solution->solves)
    g_string_append_printf (text, "\n%s", figures);
  if (game->restarts && game->undos)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Restarts: %s · Undos: %s"),
                            game->restarts, game->undos);
  return g_string_free (text, FALSE);
}

static GtkBox *
add_game_row (GtkListBox *list, const BwLevel *level, const BwSolution *solution,
              const BwTesterGame *game)
{
  const BwSolution *own = bw_level_intended_solution (level);
  const char *name = bw_texts_get (&solution->texts, BW_TEXT_TITLE);
  guint saved = own && solution->solves && solution->pushes < own->pushes
                    ? own->pushes - solution->pushes
                    : 0;
  g_autofree char *figures = describe_game (level, solution, game);
  g_autofree char *honour =
      saved ? g_strdup_printf (
          ngettext ("%u push fewer than yours", "%u pushes fewer than yours", saved), saved)
            : NULL;

  return add_row (list,
                  solution->solves   ? HOLDS
                  : game->has_solved ? STALE
                                     : POSITION,
                  *name ? name : _ ("Playtester"), figures, honour);
}

static void
add_solution (GtkListBox *list, const BwLevel *level, guint index)
{
  const BwSolution *solution = &level->solutions[index];
  gboolean is_position = solution->role == BW_ROLE_POSITION;
  const char *title = bw_texts_get (&solution->texts, BW_TEXT_TITLE);
  g_autofree char *figures = solution->solves || is_position
                                 ? level->kind->describe_solution (solution)
                                 : g_strdup (_ ("Stale: it no longer solves the level"));
  const char *untitled = is_position ? _ ("Saved position") : _ ("Solution");
  State state = solution->solves ? HOLDS : is_position ? POSITION : STALE;
  g_auto (BwTesterGame) game = { 0 };
  GtkBox *buttons = bw_tester_game_read (solution, &game)
                        ? add_game_row (list, level, solution, &game)
                        : add_row (list, state, *title ? title : untitled, figures,
                                   find_honour (level, solution));

  add_button (buttons, "media-playback-start-symbolic", _ ("Replay"), "win.play-solution", index);
  if (solution->solves && bw_search_hooks (level))
    add_button (buttons, "edit-cut-symbolic", _ ("Optimize…"), "win.optimize-solution", index);
  add_button (buttons, "edit-copy-symbolic", _ ("Copy Moves"), "win.copy-solution", index);
  add_button (buttons, "document-edit-symbolic", _ ("Rename Solution"), "win.rename-solution",
              index);
  add_button (buttons, "user-trash-symbolic", _ ("Delete Solution"), "win.delete-solution", index);
}

static void
update (BwPanel *panel, BwEditor *editor)
{
  GtkListBox *list = BW_SOLUTIONS_PANEL (panel)->list;
  const BwLevel *level = bw_editor_level (editor);

  bw_remove_rows (list);
  if (level->record.flags & BW_RECORD_SOLVED)
    {
      g_autofree char *figures = level->kind->describe_solution (
          &(BwSolution){ .moves = level->record.moves, .pushes = level->record.pushes });

      add_row (list, HOLDS, _ ("Marked as solved in the file"), figures, NULL);
    }
  for (guint i = 0; i < level->n_solutions; i++)
    add_solution (list, level, i);
}

static void
bw_solutions_panel_class_init (BwSolutionsPanelClass *klass)
{
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "solutions-panel", update, "level");
  bw_panel_class_bind (klass, BwSolutionsPanel, list);
}
