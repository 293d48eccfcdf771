#include "app/model/editor-verdict.h"

#include <glib/gi18n.h>

#include "app/model/editor-paint.h"
#include "app/model/editor-play.h"
#include "app/model/editor-timeline.h"
#include "app/model/overlay.h"
#include "app/model/proposals.h"

static void
stop_all (BwEditor *self)
{
  bw_live_verdict_stop (self->live);
  bw_prospect_stop (self->prospect);
  bw_overlay_stop (self->overlay);
  bw_proposals_stop (self->proposals);
}

void
bw_editor_set_searching (BwEditor *self, gboolean automatic, BwLimits limits)
{
  if (!automatic)
    stop_all (self);
  self->live->stopped = self->prospect->stopped = FALSE;
  self->live->automatic = automatic;
  self->live->limits = limits;
  bw_editor_changed (self, BW_CHANGE_VERDICT | BW_CHANGE_ASSISTANT);
}

void
bw_editor_search (BwEditor *self)
{
  if (self->prospect->pushes)
    bw_prospect_search (self->prospect);
  else
    bw_live_verdict_search (self->live);
  bw_overlay_resume (self->overlay);
  bw_editor_changed (self, BW_CHANGE_VERDICT);
}

void
bw_editor_stop_search (BwEditor *self)
{
  stop_all (self);
  bw_editor_changed (self, BW_CHANGE_VERDICT | BW_CHANGE_ASSISTANT);
}

static char *
dup_line (BwEditor *self)
{
  char *line = self->report->verdict ? self->level->kind->find_line (self->level)
                                     : g_strdup (bw_live_verdict_line (self->live));

  if (!line)
    bw_editor_notice (self, _("No solution is known."));
  return line;
}

void
bw_editor_watch_verdict (BwEditor *self)
{
  /* A stroke in the making has a verdict of its own, which is not the playtest's. */
  bw_editor_cancel (self);

  g_autofree char *line = dup_line (self);

  if (line && self->report->verdict)
    bw_editor_play_line (self, line, 0);
  else if (line)
    {
      bw_editor_set_reverse (self, FALSE);
      bw_editor_set_playing (self, TRUE);
      bw_play_load (self->play, line);
      bw_editor_seek (self, 0);
      bw_editor_run (self);
    }
}

void
bw_editor_keep_verdict (BwEditor *self)
{
  bw_editor_cancel (self);

  g_autofree char *line = dup_line (self);

  if (!line)
    return;

  g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, line);

  if (bw_level_has_solution (self->level, &solution))
    {
      bw_editor_notice (self, _("This solution is already recorded."));
      return;
    }

  g_autoptr (BwLevel) next = bw_level_copy (self->level);

  bw_level_add_solution (next, &solution);
  bw_editor_commit_level (self, next, _("Record Solution"), NULL);
  bw_editor_notice (self, _("The solution is recorded with the level."));
}

void
bw_editor_show_verdict_cells (BwEditor *self)
{
  GArray *cells = self->live->finding ? self->live->finding->answer->cells : NULL;

  if (!cells || cells->len == 0)
    return;
  bw_editor_set_playing (self, FALSE);
  bw_editor_show_faults (self, cells == self->faults ? NULL : cells);
}

void
bw_editor_ask_hint (BwEditor *self)
{
  bw_prospect_ask_hint (self->prospect);
  bw_editor_changed (self, BW_CHANGE_VERDICT);
}

void
bw_editor_back_to_winnable (BwEditor *self)
{
  bw_prospect_go_back (self->prospect);
}
