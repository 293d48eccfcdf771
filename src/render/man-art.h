/* Draws the man in Boxwright's own art. */
#pragma once

#include "boxes/geometry.h"
#include "render/painter.h"

/* BW_N_DIRECTIONS draws him from the front. He leaves the tile's corners free, so that a slot under
 * him shows. */
void bw_draw_man (const BwPainter *painter, BwDirection facing);
