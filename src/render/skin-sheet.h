/* Our own art as a skin, with faces. */
#pragma once

#include "render/painter.h"

cairo_surface_t *bw_skin_draw_sheet (const BwTheme *theme, int side);
