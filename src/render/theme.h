/* The colours of boards, as 0xRRGGBB. */
#pragma once

#include <glib.h>

typedef guint32 BwColour;

typedef struct
{
  BwColour backdrop; /* around the map */
  BwColour outside, floor, ink;
  BwColour wall, wall_edge, brick, mortar;
  BwColour slot, box, box_edge, placed, placed_edge, man, man_edge, skin, hair;
  BwColour accent, fault;
  double grid_alpha;
  const struct BwSkin *tiles; /* in place of our own art; or NULL */
} BwTheme;

const BwTheme *bw_theme_get (gboolean is_dark, gboolean high_contrast);
