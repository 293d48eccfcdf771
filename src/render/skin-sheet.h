/* Draws Boxwright's own art in the layout of a skin, for users to paint over. */
#pragma once

#include "render/painter.h"

/* Returns a new image of 4 × 6 tiles of `side` pixels, which includes the man facing four ways. */
cairo_surface_t *bw_skin_draw_sheet (const BwTheme *theme, int side);
