/* The overlay in words. Both functions return a new, translated string. */
#pragma once

#include "analysis/overlay.h"

/* For a cell of the stored level; NULL if nothing is known of it. */
char *bw_overlay_describe_cell (const BwOverlay *self, BwPoint at);
/* What is being shown, or what it takes to show something. */
char *bw_overlay_describe (const BwOverlay *self);
