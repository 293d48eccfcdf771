/* Undo and Redo. They take back a move in the playtest, or else the edit in progress, or else the
 * last undo step. */
#include "editor/commands/tables.h"
#include "editor/interactions/playtest.h"

static guint
history_position (BwEditor *editor)
{
  return bw_history_position (bw_document_history (bw_editor_document (editor)));
}

static gboolean
can_undo (BwEditor *editor)
{
  return bw_playtest_of (editor) ? bw_playtest_can_step (bw_playtest_of (editor), FALSE)
                                 : bw_editor_interaction (editor) || history_position (editor) > 0;
}

static gboolean
can_redo (BwEditor *editor)
{
  guint steps = bw_history_length (bw_document_history (bw_editor_document (editor)));

  return bw_playtest_of (editor) ? bw_playtest_can_step (bw_playtest_of (editor), TRUE)
                                 : bw_editor_shown (editor) == bw_editor_level (editor)
                                       && history_position (editor) + 1 < steps;
}

static void
undo (BwEditor *editor)
{
  if (bw_editor_play (editor))
    bw_playtest_step (bw_playtest_of (editor), FALSE);
  else if (!bw_editor_cancel (editor) && history_position (editor) > 0)
    bw_document_jump (bw_editor_document (editor), history_position (editor) - 1);
}

static void
redo (BwEditor *editor)
{
  if (bw_editor_play (editor))
    bw_playtest_step (bw_playtest_of (editor), TRUE);
  else if (can_redo (editor))
    bw_document_jump (bw_editor_document (editor), history_position (editor) + 1);
}

const BwAction bw_undo_actions[] = {
  { "undo", can_undo, undo },
  { "redo", can_redo, redo },
  { NULL },
};
