/* Draws the tiles of box levels from a skin's picture. */
#pragma once

#include "render/painter.h"
#include "render/skin.h"
#include "render/tile.h"

/* The direction that the man faces in each column of a skin's rows 4 and 5. */
extern const BwDirection bw_skin_faces[BW_N_DIRECTIONS];

/* Draws the tile's ground and piece. Returns FALSE, and draws nothing, for a brick, which skins
 * have no picture of. */
gboolean bw_skin_draw_tile (const BwSkin *skin, const BwPainter *painter, BwTile tile);
