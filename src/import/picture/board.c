#include "import/picture/board.h"

#include "import/picture/own-art.h"

static guint8
add_numbered (BwScan *scan, BwCellRole stated)
{
  char number[BW_SYMBOL_SIZE];

  g_snprintf (number, sizeof number, "%u", scan->n_symbols);

  guint8 symbol = bw_scan_add_symbol (scan, number);

  scan->symbols[symbol].stated = stated;
  return symbol;
}

static void
add_room (BwScan *scan, BwMap *cells, const BwMosaic *mosaic, const BwPictureRoom *room,
          const BwGroups *groups, BwPoint corner)
{
  int first = (int) scan->n_symbols;

  for (int i = 0; i < groups->n_groups; i++)
    add_numbered (scan, BW_NO_ROLE);
  bw_own_art_recognize (groups, scan->looks->usual + first);
  bw_groups_compare (groups, first, scan->looks);
  for (int i = 0; i < groups->n_cells; i++)
    {
      int cell = bw_room_cell (room, i);
      int group = groups->group_of[i];

      bw_map_set (cells, bw_point_subtract (bw_mosaic_point (mosaic, cell), corner), first + group);
      scan->looks->unlike_wall[first + group] +=
          room->remoteness[mosaic->sort_of[cell]] / (float) groups->groups[group].count;
    }
}

BwScan *
bw_board_scan (const BwMosaic *mosaic, const BwPictureRoom *room, const BwGroups *groups,
               BwRect frame)
{
  BwScan *scan = bw_scan_new ();
  g_autoptr (BwMap) cells = bw_map_new (frame.width, frame.height);
  guint8 wall = BW_NO_SYMBOL;
  guint8 outside = BW_NO_SYMBOL;

  scan->looks = g_new0 (BwLooks, 1);
  add_room (scan, cells, mosaic, room, groups, bw_rect_corner (frame));
  for (int i = 0; i < bw_map_area (cells); i++)
    {
      BwPoint at = bw_map_point (cells, i);
      int sort =
          mosaic->sort_of[bw_mosaic_cell (mosaic, bw_point_add (at, bw_rect_corner (frame)))];

      if (cells->cells[i] != BW_NO_SYMBOL)
        continue;
      if (room->is_wall[sort])
        cells->cells[i] = wall = wall ? wall : add_numbered (scan, BW_WALL);
      else
        cells->cells[i] = outside = outside ? outside : add_numbered (scan, BW_OUTSIDE);
    }
  bw_scan_add_grid (scan, cells, NULL, 0, 0);
  return scan;
}
