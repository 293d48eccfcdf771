/* Finds the places that one symbol closes in, as walls do a level's floor. */
#pragma once

#include "import/text/table.h"

enum
{
  BW_MOST_WALLS = 4
};

typedef struct
{
  guint left, right, top, bottom; /* of the cells inside, the last two in strips */
  guint area;
  gboolean has_single; /* a symbol that could be the man */
  guint n_symbols;
  BwCell symbols[16];
} BwTextRoom;

/* The symbols that turn the most corners, as walls do. Returns their number. */
guint bw_find_walls (const BwTable *table, BwTally *tally, BwCell walls[BW_MOST_WALLS]);
/* An array of BwTextRoom, from the top down. It leaves out those that are too bare or too small to
 * be told from a group of pieces on the floor. */
GArray *bw_find_rooms (const BwTable *table, BwTally *tally, BwCell wall);
guint bw_rooms_area (const GArray *rooms);
