/* The actions and preferences of the solver. */
#include <glib/gi18n.h>

#include "app/action-table.h"
#include "app/compat.h"
#include "app/model/editor-verdict.h"
#include "app/model/solve-all.h"
#include "app/model/summary.h"
#include "app/settings.h"
#include "app/window-private.h"

typedef struct
{
  BwJob job;
  BwWindow *window;
  BwSolveAll *levels;
} SolveAll;

static void
run_solve_all (BwJob *job)
{
  bw_solve_all_run (((SolveAll *) job)->levels, &job->progress);
}

static void
finish_solve_all (BwJob *job)
{
  g_autoptr (BwWindow) self = ((SolveAll *) job)->window;
  g_autofree char *counts = bw_solve_all_finish (((SolveAll *) job)->levels);

  g_simple_action_set_enabled (bw_window_action (self, "solve-all"), TRUE);
  bw_window_toast (self, counts);
}

static void
solve_all (BwWindow *self)
{
  SolveAll *all = g_new0 (SolveAll, 1);

  all->job.title = g_strdup (_("Solving all levels"));
  all->job.work = run_solve_all;
  all->job.finish = finish_solve_all;
  all->window = g_object_ref (self);
  all->levels = bw_solve_all_new (self->editor);
  g_simple_action_set_enabled (bw_window_action (self, "solve-all"), FALSE);
  bw_job_bar_run (self->jobs, &all->job);
}

/* A hint may come long after the key that asked for it. */
static void
announce_hint (BwWindow *self, BwChange changes)
{
  gboolean had_hint = self->has_hint;

  self->has_hint = bw_prospect_hint (self->editor->prospect) != NULL;
  if (had_hint || !self->has_hint)
    return;

  g_auto (BwSummary) summary = bw_editor_summarize (self->editor);

  bw_announce (GTK_WIDGET (self), summary.headline);
}

static void
follow_settings (BwWindow *self, const char *key)
{
  GSettings *settings = bw_settings ();

  if (g_str_has_prefix (key, "search") && bw_window_is_open (self))
    bw_editor_set_searching (
        self->editor, g_settings_get_boolean (settings, "search"),
        (BwLimits){ g_settings_get_int (settings, "search-seconds"),
                    (gsize) g_settings_get_int (settings, "search-memory") << 20 });
}

void
bw_window_add_solver (BwWindow *self)
{
  static const BwAction actions[] = {
    { "search", BW_ALWAYS, bw_editor_search, .keeps_floating = TRUE },
    { "stop-search", BW_ALWAYS, bw_editor_stop_search, .keeps_floating = TRUE },
    { "watch-verdict", BW_ALWAYS, bw_editor_watch_verdict },
    { "keep-verdict", BW_ALWAYS, bw_editor_keep_verdict },
    { "show-verdict-cells", BW_ALWAYS, bw_editor_show_verdict_cells },
    { "hint", BW_IN_PLAYTEST, bw_editor_ask_hint },
    { "back-to-winnable", BW_IN_PLAYTEST, bw_editor_back_to_winnable },
    { "solve-all", .on_window = solve_all },
  };

  bw_window_add_table (self, actions, G_N_ELEMENTS (actions));
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (announce_hint), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (bw_settings (), "changed", G_CALLBACK (follow_settings), self,
                           G_CONNECT_SWAPPED);
  follow_settings (self, "search");
}
