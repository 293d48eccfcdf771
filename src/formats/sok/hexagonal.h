/* Recognises boards of Hexoban, a game on hexagons. They use Sokoban's characters in every other
 * column, and so would otherwise be read as broken Sokoban levels. */
#pragma once

#include "boxes/map.h"

/* Whether the walls enclose the man if the cells are hexagons, but not if they are squares. */
gboolean bw_map_is_hexagonal (const BwMap *map);
