#include "assist/trial.h"

#include "boxes/check.h"
#include "boxes/walk.h"

static gboolean
is_stranded (const BwField *field, int at)
{
  return !field->area[at] && (field->cells[at] == BW_BOX0 || field->cells[at] == BW_SLOT);
}

gboolean
bw_edit_strands (const BwField *before, const BwField *after)
{
  for (int i = 0; i < after->size; i++)
    if (is_stranded (after, i) && !is_stranded (before, i))
      return TRUE;
  return FALSE;
}

/* Brings the man to `to`. The old walk, `steps`, led there from `from`, and is reused if it is
 * still clear. */
static gboolean
walk (BwGame *game, int from, int to, const char *steps, gsize count)
{
  const BwField *field = game->field;
  gboolean is_clear = field->man == from;

  for (gsize i = 0; is_clear && i < count; i++)
    {
      from += field->step[bw_direction_from_letter (steps[i])];
      is_clear = !bw_block_is_solid (field->cells[from]) && !bw_block_is_box (field->cells[from]);
    }
  for (gsize i = 0; is_clear && i < count; i++)
    bw_game_move (game, bw_direction_from_letter (steps[i]));
  if (field->man == to)
    return TRUE;

  g_autoptr (GString) new_walk = g_string_new (NULL);

  return bw_field_find_walk (game->field, to, new_walk) && bw_game_play (game, new_walk->str) > 0;
}

BwGame *
bw_try_lurd (const BwMap *map, const BwMap *earlier, const char *lurd)
{
  g_autoptr (BwGame) game = bw_game_new (map);

  if (!game || game->field->boxes == 0 || game->field->boxes != game->field->slots)
    return NULL;

  const BwField *field = game->field;
  int from = bw_field_index (field, bw_map_find_man (earlier));

  for (gsize count; lurd[count = strspn (lurd, "lurd")]; lurd += count + 1)
    {
      BwDirection direction = bw_direction_from_letter (lurd[count]);
      int to = from;

      for (gsize i = 0; i < count; i++)
        to += field->step[bw_direction_from_letter (lurd[i])];
      if (!walk (game, from, to, lurd, count) || bw_game_move (game, direction) != BW_MOVE_PUSH)
        return NULL;
      from = field->man;
    }
  return bw_game_is_solved (game) ? g_steal_pointer (&game) : NULL;
}

gboolean
bw_block_has_piece (BwBlock block, BwPiece piece)
{
  return piece == BW_PIECE_SLOT  ? bw_block_is_slot (block)
         : piece == BW_PIECE_BOX ? bw_block_is_box (block)
                                 : bw_block_is_man (block);
}

gboolean
bw_block_takes_piece (BwBlock block, BwPiece piece)
{
  return piece == BW_PIECE_SLOT ? !bw_block_is_solid (block) && !bw_block_is_slot (block)
                                : bw_block_is_blank (block);
}

BwBlock
bw_block_toggle_piece (BwBlock block, BwPiece piece)
{
  return block ^ (piece == BW_PIECE_SLOT ? BW_SLOT : piece == BW_PIECE_BOX ? BW_BOX0 : BW_MAN0);
}

void
bw_map_move_piece (BwMap *draft, BwPiece piece, int from, int to)
{
  draft->cells[from] = bw_block_toggle_piece (draft->cells[from], piece);
  draft->cells[to] = bw_block_toggle_piece (draft->cells[to], piece);
}

static gboolean
is_open (const BwField *field)
{
  return field->men == 0 || bw_field_has_open_edge (field);
}

static gboolean
starts_solved (const BwField *field)
{
  return field->boxes > 0 && field->loose_boxes == 0;
}

gboolean
bw_edit_spoils (const BwField *before, const BwField *after)
{
  return bw_edit_strands (before, after) || (starts_solved (after) && !starts_solved (before))
         || (is_open (after) && !is_open (before));
}
