/* Boards of Hexoban, which have Sokoban's characters in every other column. */
#pragma once

#include "boxes/map.h"

/* Whether the walls enclose the man among hexagons, and not among squares. */
gboolean bw_map_is_hexagonal (const BwMap *map);
