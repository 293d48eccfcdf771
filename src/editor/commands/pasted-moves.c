#include "editor/commands/pasted-moves.h"

#include <glib/gi18n-lib.h>

#include "boxes/rebuild.h"
#include "editor/commands/collection-edits.h"
#include "editor/commands/level-edits.h"
#include "editor/interactions/playtest.h"

typedef struct
{
  BwEditor *editor;
  char *moves;
  BwMap *rebuilt; /* or NULL */
} Offer;

static gboolean
record (BwEditor *editor, const char *moves, BwSolutionRole role)
{
  g_auto (BwSolution) solution = bw_solution_make (role, NULL, moves);
  const BwLevel *level = bw_editor_level (editor);

  level->kind->replay (level, &solution);
  if (role == BW_ROLE_SOLUTION && !solution.solves)
    return FALSE;
  bw_editor_notice (editor, bw_command_record (editor, &solution, _ ("Paste")));
  return TRUE;
}

static gboolean
are_legal (const BwLevel *level, const char *moves)
{
  g_autoptr (BwPlay) trial = level->kind->play (level, NULL);

  if (trial)
    bw_play_load (trial, moves);
  return trial && trial->length == strlen (moves);
}

static void
add_rebuilt (const Offer *offer)
{
  g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, offer->rebuilt);
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  g_ptr_array_add (levels, bw_level_with_map (level, offer->rebuilt, offer->moves));
  bw_command_insert_foreign_levels (offer->editor, levels, _ ("Paste"));
}

static void
on_answer (const char *id, gpointer data)
{
  g_autofree Offer *offer = data;

  if (g_str_equal (id, "rebuild"))
    add_rebuilt (offer);
  else if (g_str_equal (id, "position")
           && are_legal (bw_editor_level (offer->editor), offer->moves))
    record (offer->editor, offer->moves, BW_ROLE_POSITION);
  g_clear_pointer (&offer->rebuilt, bw_map_unref);
  g_free (offer->moves);
  g_object_unref (offer->editor);
}

void
bw_command_paste_moves (BwEditor *editor, const char *moves)
{
  bw_editor_finish (editor);

  gboolean is_legal = are_legal (bw_editor_level (editor), moves);

  if (record (editor, moves, BW_ROLE_SOLUTION)
      || (is_legal && bw_editor_play (editor) && bw_playtest_open (editor, moves, strlen (moves))))
    return;

  BwMap *rebuilt = bw_map_rebuild (moves);

  if (!is_legal && !rebuilt)
    {
      bw_editor_notice (
          editor, _ ("These moves do not fit this level, and no level can be rebuilt from them"));
      return;
    }

  Offer offer = { g_object_ref (editor), g_strdup (moves), rebuilt };
  BwQuestion question = {
    is_legal ? _ ("Save the Position?") : _ ("Rebuild a Level?"),
    is_legal ? _ ("The pasted moves can be played on this level, but stop short of solving it.")
             : _ ("The pasted moves do not fit this level. The smallest level that they solve can "
                  "be added."),
    { { "cancel", _ ("_Cancel") } },
    on_answer,
    g_memdup2 (&offer, sizeof offer),
  };

  if (rebuilt)
    question.responses[1] =
        (BwResponse){ "rebuild", _ ("_Rebuild a Level"), is_legal ? BW_PLAIN : BW_SUGGESTED };
  if (is_legal)
    question.responses[rebuilt ? 2 : 1] =
        (BwResponse){ "position", _ ("_Save Position"), BW_SUGGESTED };
  bw_prompts_ask (bw_editor_prompts (editor), question);
}
