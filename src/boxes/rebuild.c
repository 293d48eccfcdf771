#include "boxes/rebuild.h"

#include "boxes/block.h"

typedef enum
{
  FLOOR = 1 << 0,
  FIRST_BOX = 1 << 1,
  BOX = 1 << 2
} Trace;

/* Around all that the man and the boxes touch, with the man's start at [0, 0]. */
static BwRect
find_reach (const char *moves)
{
  BwRect reach = { 0, 0, 1, 1 };
  BwPoint man = { 0, 0 };

  for (const char *move = moves; *move; move++)
    {
      BwDirection direction = bw_direction_from_letter (*move);

      man = bw_point_step (man, direction);
      reach = bw_rect_include (reach, man);
      if (g_ascii_isupper (*move))
        reach = bw_rect_include (reach, bw_point_step (man, direction));
    }
  return reach;
}

static gboolean
trace_moves (BwMap *traces, BwPoint man, const char *moves)
{
  gboolean pushed = FALSE;

  bw_map_set (traces, man, FLOOR);
  for (const char *move = moves; *move; move++)
    {
      BwDirection direction = bw_direction_from_letter (*move);
      gboolean pushes = g_ascii_isupper (*move);

      if (direction == BW_N_DIRECTIONS)
        return FALSE;
      man = bw_point_step (man, direction);

      BwPoint beyond = bw_point_step (man, direction);
      Trace here = bw_map_get (traces, man);

      if (pushes && here == 0)
        here = FIRST_BOX | BOX;
      if (pushes != ((here & BOX) != 0) || (pushes && (bw_map_get (traces, beyond) & BOX)))
        return FALSE;
      bw_map_set (traces, man, (here & ~BOX) | FLOOR);
      if (pushes)
        bw_map_set (traces, beyond, bw_map_get (traces, beyond) | FLOOR | BOX);
      pushed |= pushes;
    }
  return pushed;
}

static BwBlock
cell_for (const BwMap *traces, BwPoint at)
{
  Trace trace = bw_map_get (traces, at);

  if (trace)
    return (trace & FIRST_BOX ? BW_BOX0 : BW_LAND) | (trace & BOX ? BW_SLOT : BW_LAND);
  return bw_map_touches (traces, at) ? BW_WALL : BW_LAND;
}

BwMap *
bw_map_rebuild (const char *moves)
{
  BwRect frame = bw_rect_grow (find_reach (moves), 1);
  BwPoint man = { -frame.x, -frame.y };
  g_autoptr (BwMap) traces = bw_map_size_is_valid (frame.width, frame.height)
                                 ? bw_map_new (frame.width, frame.height)
                                 : NULL;

  if (!traces || !trace_moves (traces, man, moves))
    return NULL;

  BwMap *map = bw_map_new (frame.width, frame.height);

  for (int i = 0; i < bw_map_area (map); i++)
    map->cells[i] = cell_for (traces, bw_map_point (map, i));
  bw_map_set (map, man, bw_block_man_in (bw_map_get (map, man)));
  return map;
}
