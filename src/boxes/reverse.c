#include "boxes/reverse.h"

#include <stdlib.h>
#include <string.h>

/* The free cell nearest to the man, or 0. */
static int
find_standing_room (const BwField *field)
{
  BwPoint man = bw_field_point (field, field->man);
  int nearest = 0;
  int least = G_MAXINT;

  for (int i = 0; i < field->size; i++)
    {
      BwPoint way = bw_point_subtract (bw_field_point (field, i), man);
      int distance = abs (way.x) + abs (way.y);

      if (field->area[i] && field->cells[i] == BW_LAND && distance < least)
        {
          nearest = i;
          least = distance;
        }
    }
  return nearest;
}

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
  field->man = find_standing_room (field);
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
  g_string_truncate (game->line, 0);
  return TRUE;
}

char *
bw_reverse_dup_solution (const BwGame *game)
{
  const char *line = game->line->str;
  /* The walk to the first pull would come after the level is solved. */
  gsize first = strspn (line, "lurd");
  GString *solution = g_string_new (NULL);

  for (gsize i = game->moves; i > first; i--)
    {
      BwDirection back = bw_direction_opposite (bw_direction_from_letter (line[i - 1]));

      g_string_append_c (solution, bw_direction_letter (back, g_ascii_isupper (line[i - 1])));
    }
  return g_string_free (solution, FALSE);
}
