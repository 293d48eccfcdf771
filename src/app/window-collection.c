/* The actions that generate, optimize, compare and rate levels. */
#include <glib/gi18n.h>

#include "app/action-table.h"
#include "app/dialogs/dialogs.h"
#include "app/model/ratings.h"
#include "app/window-private.h"

static void
generate (BwWindow *self)
{
  bw_show_generate_dialog (GTK_WINDOW (self), self->editor);
}

static void
find_duplicates (BwWindow *self)
{
  bw_show_duplicates_dialog (GTK_WINDOW (self), self->editor);
}

static void
optimize (BwWindow *self, const BwSolution *solution)
{
  if (!self->editor->level->kind->needs_solver)
    bw_window_toast (self, _("This is no box level"));
  else if (!solution || !solution->solves)
    bw_window_toast (self, _("Solve the level in the playtest to record a solution"));
  else
    bw_show_optimize_dialog (GTK_WINDOW (self), self->editor, solution);
}

static void
optimize_best (BwWindow *self)
{
  optimize (self, bw_level_best_solution (self->editor->level, BW_BY_PUSHES));
}

static void
on_optimize_solution (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  BwWindow *self = data;
  guint index = g_variant_get_int32 (parameter);

  if (index < self->editor->level->n_solutions)
    optimize (self, &self->editor->level->solutions[index]);
}

static void
estimate_difficulty (BwWindow *self)
{
  bw_window_show_page (self, "collection");
  bw_editor_rate_levels (self->editor);
}

static void
sort_by_difficulty (BwWindow *self)
{
  bw_editor_sort_by_difficulty (self->editor);
  /* That page shows how far the work is, and can stop it. */
  if (bw_editor_is_rating (self->editor))
    bw_window_show_page (self, "collection");
}

void
bw_window_add_collection_actions (BwWindow *self)
{
  static const BwAction actions[] = {
    { "generate", BW_IN_DESIGN, .on_window = generate },
    { "find-duplicates", .on_window = find_duplicates },
    { "optimize", .on_window = optimize_best },
    { "estimate-difficulty", .on_window = estimate_difficulty },
    { "sort-by-difficulty", BW_IN_DESIGN, .on_window = sort_by_difficulty },
  };
  static const GActionEntry entries[] = { { "optimize-solution", on_optimize_solution, "i" } };

  bw_window_add_table (self, actions, G_N_ELEMENTS (actions));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (self, "unrealize", G_CALLBACK (bw_editor_stop_rating), self->editor,
                           G_CONNECT_SWAPPED);
}
