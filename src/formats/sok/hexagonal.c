#include "formats/sok/hexagonal.h"

#include "boxes/block.h"

static gboolean
is_enclosed (const BwMap *map, BwPoint man, const BwPoint *steps, gsize n_steps)
{
  g_autoptr (BwMap) seen = bw_map_new (map->width, map->height);
  g_autofree BwPoint *waiting = g_new (BwPoint, bw_map_area (map));
  int count = 1;

  waiting[0] = man;
  bw_map_set (seen, man, TRUE);
  for (int next = 0; next < count; next++)
    for (gsize i = 0; i < n_steps; i++)
      {
        BwPoint to = { waiting[next].x + steps[i].x, waiting[next].y + steps[i].y };

        if (!bw_map_contains (map, to))
          return FALSE;
        if (bw_map_get (seen, to) || bw_block_is_solid (bw_map_get (map, to)))
          continue;
        bw_map_set (seen, to, TRUE);
        waiting[count++] = to;
      }
  return TRUE;
}

gboolean
bw_map_is_hexagonal (const BwMap *map)
{
  static const BwPoint four[] = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } };
  static const BwPoint six[] = { { -2, 0 }, { 2, 0 }, { -1, -1 }, { 1, -1 }, { -1, 1 }, { 1, 1 } };
  BwPoint man = { -1, -1 };
  int parity = -1;

  for (int i = 0; i < bw_map_area (map); i++)
    if (map->cells[i] != BW_LAND)
      {
        BwPoint at = bw_map_point (map, i);

        if (parity == (at.x + at.y + 1) % 2)
          return FALSE;
        parity = (at.x + at.y) % 2;
        man = bw_block_is_man (map->cells[i]) ? at : man;
      }
  return man.x >= 0 && is_enclosed (map, man, six, G_N_ELEMENTS (six))
         && !is_enclosed (map, man, four, G_N_ELEMENTS (four));
}
