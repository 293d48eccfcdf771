/* A map of the Tiled editor, whose layers make one grid. */
#pragma once

#include "import/text/finding.h"

/* Both return NULL and no error for a text that is no such map. */
BwGridSet *bw_tile_map_find_in_xml (BwReader *reader, GError **error);
BwGridSet *bw_tile_map_find_in_json (BwReader *reader, GError **error);
