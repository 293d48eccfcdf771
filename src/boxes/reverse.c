#include "boxes/reverse.h"

#include <stdlib.h>
#include <string.h>

BwGame *
bw_reverse_new (const BwMap *map)
{
  g_autoptr (BwGame) game = bw_game_new (map);

  if (!game || game->field->slots == 0)
    return NULL;

  BwField *field = game->field;

  for (int i = 0; i < field->size; i++)
    if (field->area[i])
      field->cells[i] = bw_block_is_slot (field->cells[i]) ? BW_BOX1 : BW_LAND;
  field->man = bw_field_find_nearest_blank (field, bw_field_point (field, field->man));
  if (!field->man)
    return NULL;
  field->cells[field->man] = BW_MAN0;
  field->boxes = field->slots;
  field->loose_boxes = 0;
  game->pulling = TRUE;
  return g_steal_pointer (&game);
}

gboolean
bw_reverse_place_man (BwGame *game, int cell)
{
  BwField *field = game->field;

  if (!game->pulling || game->pushes > 0 || !field->area[cell]
      || !bw_block_is_blank (field->cells[cell]))
    return FALSE;
  field->cells[field->man] = bw_block_man_out (field->cells[field->man]);
  field->cells[cell] = bw_block_man_in (field->cells[cell]);
  field->man = cell;
  game->moves = 0;
  g_string_truncate (game->lurd, 0);
  return TRUE;
}

/* For a draft with no man this returns a fixed point outside the map, so that jumps still have an
 * origin. */
static BwPoint
locate_man (const BwMap *map)
{
  g_autoptr (BwField) field = bw_field_new (map);

  return bw_field_point (field, field->men > 0 ? field->man : 0);
}

/* Returns the point where the jump ends, and advances `*lurd` past the jump. */
static BwPoint
take_jump (const char **lurd, const BwMap *map)
{
  BwPoint at = locate_man (map);

  for (*lurd += **lurd == '['; bw_direction_from_letter (**lurd) < BW_N_DIRECTIONS; ++*lurd)
    at = bw_point_step (at, bw_direction_from_letter (**lurd));
  *lurd += **lurd == ']';
  return at;
}

static char *
join_jump (const BwMap *map, BwPoint start, const char *moves, gssize length)
{
  BwPoint way = bw_point_subtract (start, locate_man (map));
  GString *lurd = g_string_new ("[");

  for (int i = 0; i < abs (way.x); i++)
    g_string_append_c (lurd, way.x < 0 ? 'l' : 'r');
  for (int i = 0; i < abs (way.y); i++)
    g_string_append_c (lurd, way.y < 0 ? 'u' : 'd');
  g_string_append_len (g_string_append_c (lurd, ']'), moves, length);
  return g_string_free (lurd, FALSE);
}

char *
bw_reverse_dup_lurd (const BwGame *game, const BwMap *map, guint count)
{
  int start = game->field->man;

  for (guint i = 0; i < game->moves; i++)
    start -= game->field->step[bw_direction_from_letter (game->lurd->str[i])];
  return join_jump (map, bw_field_point (game->field, start), game->lurd->str, count);
}

void
bw_reverse_play_lurd (BwGame *game, const BwMap *map, const char *lurd)
{
  BwPoint start = take_jump (&lurd, map);
  int cell = bw_field_contains (game->field, start) ? bw_field_index (game->field, start) : 0;

  if (cell == game->field->man || bw_reverse_place_man (game, cell))
    bw_game_play (game, lurd);
}

char *
bw_reverse_move_lurd (const char *lurd, const BwMap *old, const BwMap *map, BwPoint shift)
{
  const char *moves = lurd;
  BwPoint start = bw_point_add (take_jump (&moves, old), shift);

  return bw_point_equal (bw_point_add (locate_man (old), shift), locate_man (map))
             ? g_strdup (lurd)
             : join_jump (map, start, moves, -1);
}

char *
bw_reverse_dup_solution (const BwGame *game)
{
  const char *lurd = game->lurd->str;
  /* The walk to the first pull would come after the level is solved. */
  gsize first = strspn (lurd, "lurd");
  GString *solution = g_string_new (NULL);

  for (gsize i = game->moves; i > first; i--)
    {
      BwDirection back = bw_direction_opposite (bw_direction_from_letter (lurd[i - 1]));

      g_string_append_c (solution, bw_direction_letter (back, g_ascii_isupper (lurd[i - 1])));
    }
  return g_string_free (solution, FALSE);
}
