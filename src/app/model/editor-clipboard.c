#include "app/model/editor-clipboard.h"

#include <glib/gi18n.h>
#include <string.h>

#include "app/model/editor-levels.h"
#include "app/model/editor-play.h"
#include "app/model/editor-selection.h"
#include "app/model/piece.h"
#include "boxes/rebuild.h"
#include "formats/run-length.h"
#include "formats/save.h"
#include "formats/xsb-board.h"

static char *
dup_text (BwEditor *self, BwCollection *picked, gboolean run_length)
{
  /* What the community's text cannot hold at all goes as a project, which another window reads. */
  const BwFormat *format =
      bw_loss_find (picked, BW_LOSS_MERGE_BOARDS) ? &bw_format_boxw : &bw_format_sok;
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  bw_texts_clear (&picked->texts);
  if (run_length && format == &bw_format_sok)
    for (guint i = 0; i < bw_collection_size (picked); i++)
      bw_xsb_append_board (g_string_append (text, i > 0 ? "\n" : ""),
                           bw_collection_get (picked, i)->map, TRUE);
  else if (!format->write (picked, text, NULL, &error))
    {
      bw_editor_notice (self, error->message);
      return NULL;
    }
  return g_string_free (g_steal_pointer (&text), FALSE);
}

char *
bw_editor_dup_levels_text (BwEditor *self, gboolean run_length)
{
  g_autoptr (BwCollection) picked = bw_collection_pick (bw_editor_collection (self), self->picked);

  return dup_text (self, picked, run_length);
}

char *
bw_editor_dup_piece_text (BwEditor *self, const BwMap *piece)
{
  /* Bare rows, since a format would refuse a piece that is no level. */
  if (self->level->kind == &bw_box_kind)
    {
      GString *rows = g_string_new (NULL);

      bw_xsb_append_board (rows, piece, FALSE);
      return g_string_free (rows, FALSE);
    }

  g_autoptr (BwLevel) level = bw_level_new (self->level->kind, piece);

  for (gsize i = 0; i < BW_MAX_SETTINGS; i++)
    level->settings[i] = self->level->settings[i];

  g_autoptr (BwCollection) single = bw_collection_new_single (level);

  return dup_text (self, single, FALSE);
}

char *
bw_editor_dup_moves (BwEditor *self)
{
  const BwSolution *best = bw_level_best_solution (self->level, BW_BY_MOVES);

  if (self->play && self->play->position > 0)
    return self->play->klass->dup_line (self->play);
  if (!best)
    bw_editor_notice (self, _("There are no moves to copy"));
  return best ? g_strdup (best->line) : NULL;
}

void
bw_editor_import (BwEditor *self, const BwLoaded *loaded, const char *name)
{
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (loaded->collection);
  const char *author = bw_texts_get (&loaded->collection->texts, BW_TEXT_AUTHOR);
  g_autofree char *news =
      g_strdup_printf (ngettext ("Added %u level", "Added %u levels", levels->len), levels->len);

  /* The credit of the collection that they leave goes with them. */
  for (guint i = 0; *author && i < levels->len; i++)
    {
      g_autoptr (BwLevel) level = g_ptr_array_index (levels, i);
      BwLevel *credited = bw_level_copy (level);

      if (!bw_texts_has (&credited->texts, BW_TEXT_AUTHOR))
        bw_texts_set (&credited->texts, BW_TEXT_AUTHOR, author);
      levels->pdata[i] = credited;
    }
  bw_editor_notice (self,
                    loaded->warnings->len > 0 ? g_ptr_array_index (loaded->warnings, 0) : news);
  bw_editor_insert_levels (self, levels, name);
}

static BwLevel *
with_line (const BwLevel *level, const char *moves)
{
  g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, moves);
  BwLevel *next = bw_level_copy (level);

  bw_level_add_solution (next, &solution);
  return next;
}

static gboolean
paste_solution (BwEditor *self, const char *moves)
{
  g_autoptr (BwLevel) next = with_line (self->level, moves);
  const BwSolution *added = &next->solutions[next->n_solutions - 1];
  gboolean known = bw_level_has_solution (self->level, added);

  if (!added->solves)
    return FALSE;
  if (!known)
    bw_editor_commit_level (self, next, _("Paste"), NULL);
  bw_editor_notice (self, known ? _("This solution is already recorded.")
                                : _("The solution is recorded with the level."));
  return TRUE;
}

static gboolean
paste_into_playtest (BwEditor *self, const char *moves)
{
  g_autoptr (BwPlay) trial = self->level->kind->play (self->level, NULL);

  if (trial)
    bw_play_load (trial, moves);
  if (!trial || trial->length != strlen (moves))
    return FALSE;
  bw_editor_play_line (self, moves, trial->length);
  return TRUE;
}

static gboolean
paste_rebuilt (BwEditor *self, const char *moves)
{
  g_autoptr (BwMap) map = bw_map_rebuild (moves);

  if (!map)
    return FALSE;

  g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, map);
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  g_ptr_array_add (levels, with_line (level, moves));
  bw_editor_notice (self, _("Rebuilt the level that these moves solve"));
  bw_editor_insert_levels (self, levels, _("Paste"));
  return TRUE;
}

/* The moves may stand under a title, as in a forum post. */
static char *
find_moves (const char *text)
{
  const char *second_line = strchr (text + strspn (text, " \t\r\n"), '\n');
  g_autofree char *moves = bw_moves_parse (text, NULL);

  if (!moves && second_line)
    moves = bw_moves_parse (second_line, NULL);
  return moves && *moves ? g_steal_pointer (&moves) : NULL;
}

void
bw_editor_paste (BwEditor *self, const char *text)
{
  gboolean floats = self->tool == &bw_tool_select && !self->play;
  g_autoptr (BwMap) piece = floats ? bw_piece_from_text (text) : NULL;

  if (piece)
    {
      bw_editor_float (self, &bw_box_kind, piece);
      return;
    }

  g_autoptr (GError) error = NULL;
  g_autoptr (BwLoaded) loaded = bw_load_data (text, strlen (text), _("Clipboard"), NULL, &error);
  g_autofree char *moves = loaded ? NULL : find_moves (text);

  if (loaded && floats)
    {
      const BwLevel *first = bw_collection_get (loaded->collection, 0);

      bw_editor_float (self, first->kind, first->map);
    }
  else if (loaded)
    bw_editor_import (self, loaded, _("Paste"));
  else if (!moves)
    bw_editor_notice (self, error->message);
  else if (!paste_solution (self, moves) && !(self->play && paste_into_playtest (self, moves))
           && !paste_rebuilt (self, moves) && !paste_into_playtest (self, moves))
    bw_editor_notice (
        self, _("These moves do not fit this level, and no level can be rebuilt from them"));
}
