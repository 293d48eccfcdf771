#include "editor/commands/solving.h"

#include <glib/gi18n-lib.h>

#include "editor/commands/level-edits.h"
#include "editor/interactions/playtest.h"
#include "editor/interactions/preview.h"

BwSummary
bw_editor_summarize (BwEditor *self)
{
  BwSummary summary = bw_summarize (&bw_editor_results (self)->position);

  /* They would act on the level, and not on the variant that the words are about. */
  if (bw_editor_is_previewing (self))
    summary.offers = 0;
  return summary;
}

static char *
dup_lurd (BwEditor *self)
{
  bw_editor_finish (self);

  const BwLevel *level = bw_editor_level (self);
  char *lurd = bw_editor_checks (self)->verdict
                   ? level->kind->find_lurd (level)
                   : bw_analysis_dup_solution (bw_editor_analysis (self));

  if (!lurd)
    bw_editor_notice (self, _ ("No solution is known."));
  return lurd;
}

void
bw_editor_watch_verdict (BwEditor *self)
{
  g_autofree char *lurd = dup_lurd (self);

  if (!lurd || !bw_editor_play_lurd (self, lurd, 0))
    return;
  /* A verdict that comes with the report is stepped through. */
  if (bw_editor_checks (self)->verdict)
    bw_editor_notice (self,
                      _ ("Play the moves, or step through them, with the row under the board."));
  else
    bw_editor_set_running (self, TRUE);
}

void
bw_editor_keep_verdict (BwEditor *self)
{
  g_autofree char *lurd = dup_lurd (self);
  g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, lurd ? lurd : "");

  if (lurd)
    bw_editor_notice (self, bw_editor_record (self, &solution, _ ("Record Solution")));
}

void
bw_editor_toggle_faults (BwEditor *self, GArray *cells)
{
  const BwFinding *finding = bw_editor_results (self)->level.finding;

  if (!cells && !(finding && finding->answer->cells->len > 0))
    return;
  cells = cells ? cells : finding->answer->cells;
  bw_editor_set_playing (self, FALSE);
  bw_editor_set_faults (self, cells == bw_editor_faults (self) ? NULL : cells);
}

static void
on_retreat (int move, const char *news, gpointer editor)
{
  if (move >= 0)
    bw_editor_seek (editor, (guint) move);
  bw_editor_notice (editor, news);
}

void
bw_editor_back_to_winnable (BwEditor *self)
{
  bw_editor_set_running (self, FALSE);
  bw_analysis_go_back (bw_editor_analysis (self), on_retreat, self);
}

typedef struct
{
  BwEditor *editor;
  BwJob *job;
} SolveAll;

static void
on_findings (SolveAll *all)
{
  const BwSolveAll *search = &bw_editor_results (all->editor)->all;

  bw_progress_update (bw_job_progress (all->job), search->solved, search->count, NULL);
  if (!search->search.task)
    bw_job_end (all->job);
}

static void
on_cancelled (const SolveAll *all)
{
  bw_analysis_solve_all (bw_editor_analysis (all->editor), NULL);
}

static void
finish_solve_all (gpointer data, const GError *error)
{
  g_autofree SolveAll *all = data;
  g_autoptr (BwEditor) editor = all->editor;
  g_autofree char *counts =
      bw_solve_all_dup_counts (&bw_editor_results (editor)->all, bw_editor_collection (editor));

  g_signal_handlers_disconnect_by_data (bw_editor_analysis (editor), all);
  g_signal_handlers_disconnect_by_data (bw_job_progress (all->job)->cancellable, all);
  bw_editor_notice (editor, counts);
}

void
bw_editor_solve_all (BwEditor *self)
{
  static const BwJobKind kind = { .finish = finish_solve_all };
  BwDocument *document = bw_editor_document (self);
  SolveAll *all = g_new (SolveAll, 1);

  bw_analysis_solve_all (bw_editor_analysis (self), bw_document_read (document));
  *all = (SolveAll){ g_object_ref (self),
                     bw_document_run (document, _ ("Solving all levels"), &kind, all) };
  g_signal_connect_swapped (bw_editor_analysis (self), "findings", G_CALLBACK (on_findings), all);
  g_signal_connect_swapped (bw_job_progress (all->job)->cancellable, "cancelled",
                            G_CALLBACK (on_cancelled), all);
}
