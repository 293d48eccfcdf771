/* Between the tiles of box levels and those of a skin. */
#pragma once

#include "render/art.h"
#include "render/skin.h"

/* The ground and the piece. Returns FALSE, having drawn nothing, for what a skin has no tile for.
 */
gboolean bw_skin_draw_tile (const BwSkin *skin, const BwPainter *painter, BwTile tile);
/* Our own art as a skin, with faces. */
cairo_surface_t *bw_skin_draw_sheet (const BwTheme *theme, int side);
