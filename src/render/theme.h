/* The colours in which boards are drawn: light and dark, each also in high contrast. */
#pragma once

#include <glib.h>

/* 0xRRGGBB */
typedef guint32 BwColour;

typedef struct
{
  BwColour backdrop; /* around the map */
  BwColour outside, floor, ink;
  BwColour wall, wall_edge, brick, mortar;
  BwColour slot, box, box_edge, placed, placed_edge, man, man_edge, skin, hair;
  BwColour accent, fault;
  double grid_alpha;
  const struct BwSkin *tiles; /* the skin that replaces our own art, or NULL; not owned */
} BwTheme;

/* Returns a static theme that has no skin. Copy it to add one. */
const BwTheme *bw_theme_get (gboolean is_dark, gboolean high_contrast);
