/* The overlay in words. */
#pragma once

#include "app/model/overlay.h"

/* For a cell of the editor's level; NULL if nothing is known of it. */
char *bw_overlay_describe_cell (const BwOverlay *self, BwPoint at);
/* What is being shown, or what it takes to show something. */
char *bw_overlay_describe (const BwOverlay *self);
