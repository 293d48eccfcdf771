/* Between the tiles of box levels and those of a skin. */
#pragma once

#include "render/painter.h"
#include "render/skin.h"
#include "render/tile.h"

/* The ways that the man faces, in the order of a sheet. */
extern const BwDirection bw_skin_faces[BW_N_DIRECTIONS];

/* The ground and the piece. Returns FALSE, having drawn nothing, for what a skin has no tile for.
 */
gboolean bw_skin_draw_tile (const BwSkin *skin, const BwPainter *painter, BwTile tile);
