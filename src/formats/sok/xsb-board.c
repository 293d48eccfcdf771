#include "formats/sok/xsb-board.h"

#include <string.h>

#include "boxes/check.h"

const BwDialect bw_xsb_dialect = {
  .cells = { [' '] = BW_LAND + 1,
             ['\t'] = BW_LAND + 1,
             ['-'] = BW_LAND + 1,
             ['_'] = BW_LAND + 1,
             ['.'] = BW_SLOT + 1,
             ['#'] = BW_WALL + 1,
             ['W'] = BW_WALL + 1,
             ['$'] = BW_BOX0 + 1,
             ['b'] = BW_BOX0 + 1,
             ['*'] = BW_BOX1 + 1,
             ['B'] = BW_BOX1 + 1,
             ['@'] = BW_MAN0 + 1,
             ['p'] = BW_MAN0 + 1,
             ['+'] = BW_MAN1 + 1,
             ['P'] = BW_MAN1 + 1 },
  .typical = "#@+$*.-_",
  .is_xsb = TRUE,
};

static gboolean
has_bricks (const BwMap *map)
{
  return memchr (map->cells, BW_BRICK, bw_map_area (map)) != NULL;
}

static gboolean
is_playable (const BwField *field, const BwMap *map, int x, int y)
{
  BwPoint at = { x, y };

  return field->men > 0 && bw_map_contains (map, at) && field->area[bw_field_index (field, at)];
}

static BwMap *
replace_bricks (const BwMap *map)
{
  if (!has_bricks (map))
    return bw_map_ref (map);

  g_autoptr (BwField) field = bw_field_new (map);
  g_autofree guint8 *outside = bw_map_find_outside (map);
  BwMap *plain = bw_map_copy (map);

  for (int i = 0; i < bw_map_area (map); i++)
    if (map->cells[i] == BW_BRICK)
      {
        BwPoint at = bw_map_point (map, i);
        gboolean bounds_play =
            is_playable (field, map, at.x - 1, at.y) || is_playable (field, map, at.x + 1, at.y)
            || is_playable (field, map, at.x, at.y - 1) || is_playable (field, map, at.x, at.y + 1);

        plain->cells[i] = outside[i] && !bounds_play ? BW_LAND : BW_WALL;
      }
  return plain;
}

BwMap *
bw_xsb_reduce_map (const BwMap *map)
{
  g_autoptr (BwMap) plain = replace_bricks (map);
  BwRect content = bw_map_content (plain);

  if (content.width == 0 || content.height == map->height)
    return g_steal_pointer (&plain);
  return bw_map_reframe (plain, (BwRect){ 0, content.y, map->width, content.height });
}

/* Whether floor must be written as `-`. Spaces at the ends of rows are dropped on reading, which
 * would lose an empty margin or a play area that reaches the edge. */
static gboolean
needs_visible_floor (const BwMap *map)
{
  if (bw_map_content (map).width < map->width)
    return TRUE;

  g_autoptr (BwField) field = bw_field_new (map);

  return bw_field_has_open_edge (field);
}

static void
append_row (GString *out, const BwBlock *row, int length, const char *characters, gboolean counted)
{
  if (length == 0)
    g_string_append_c (out, '-');
  for (int x = 0, run = 1; x < length; x += run)
    {
      for (run = 1; counted && x + run < length && row[x + run] == row[x];)
        run++;
      if (run > 2)
        g_string_append_printf (out, "%d", run);
      else
        run = 1;
      g_string_append_c (out, characters[bw_block_state (row[x])]);
    }
}

void
bw_xsb_append_board (GString *out, const BwMap *map, gboolean run_length)
{
  g_autoptr (BwMap) plain = bw_xsb_reduce_map (map);
  gboolean full_rows = needs_visible_floor (plain);
  const char *characters = full_rows || run_length ? "-.##$*@+" : " .##$*@+";

  for (int y = 0; y < plain->height; y++)
    {
      const BwBlock *row = bw_map_row (plain, y);
      int length = plain->width;

      while (!full_rows && length > 0 && row[length - 1] == BW_LAND)
        length--;
      /* A single row is written without counts, because with no `|` a line such as `3.` is read as
       * a title. */
      append_row (out, row, length, characters, run_length && plain->height > 1);
      g_string_append_c (out, run_length && y + 1 < plain->height ? '|' : '\n');
    }
}

static gboolean
loses_edge_floor (const BwMap *map)
{
  BwRect content = bw_map_content (map);

  if (content.width == 0 || content.height == map->height)
    return FALSE;

  g_autoptr (BwField) field = bw_field_new (map);

  return is_playable (field, map, 0, content.y - 1)
         || is_playable (field, map, 0, content.y + content.height);
}

BwLoss
bw_xsb_board_losses (const BwLevel *level)
{
  return (has_bricks (level->map) ? BW_LOSS_BRICKS : BW_LOSS_NONE)
         | (loses_edge_floor (level->map) ? BW_LOSS_EDGE_FLOOR : BW_LOSS_NONE);
}
