/* The man of our own art. */
#pragma once

#include "boxes/geometry.h"
#include "render/painter.h"

/* He leaves the tile's corners free, for a slot to show in. */
void bw_draw_man (const BwPainter *painter, BwDirection facing);
