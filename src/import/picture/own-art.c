#include "import/picture/own-art.h"

#include "core/kind.h"
#include "render/tile-cache.h"

enum
{
  CELL = 32,
  THEMES = 4,
  NEAR = 16 * BW_FACE_LEVEL /* in each value, on average */
};

/* Its middle row has each block, after a wall. */
static BwPixels *
draw_strip (const BwTheme *theme)
{
  g_autoptr (BwMap) map = bw_map_new (BW_N_STATES + 2, 3);

  memset (map->cells, BW_WALL, bw_map_area (map));
  for (int block = 0; block < BW_N_STATES; block++)
    bw_map_set (map, (BwPoint){ block + 1, 1 }, block);

  g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, map);
  g_autoptr (cairo_surface_t) image = bw_render_level (level, theme, CELL);

  return bw_pixels_new (image, 1);
}

static const BwPixels *
get_strip (int theme)
{
  static BwPixels *strips[THEMES];

  if (g_once_init_enter (&strips[theme]))
    g_once_init_leave (&strips[theme], draw_strip (bw_theme_get (theme % 2, theme / 2)));
  return strips[theme];
}

static BwCellRole
recognize (const BwFace *face, const BwFace ours[THEMES * BW_N_STATES])
{
  int least = 3 * BW_FACE_PIXELS * NEAR * NEAR;
  int nearest = BW_LAND;

  for (int i = 0; i < THEMES * BW_N_STATES; i++)
    {
      int distance = bw_face_distance (face, &ours[i]);

      nearest = distance < least ? i % BW_N_STATES : nearest;
      least = MIN (least, distance);
    }
  /* Any plain tile is like our floor or our wall. */
  return nearest == BW_LAND || bw_block_is_solid (nearest) ? BW_NO_ROLE : nearest;
}

void
bw_own_art_recognize (const BwGroups *groups, BwCellRole *roles)
{
  static const BwLattice lattice = { CELL, CELL, CELL, CELL, BW_N_STATES, 1 };
  BwFace ours[THEMES * BW_N_STATES];

  for (int i = 0; i < THEMES * BW_N_STATES; i++)
    ours[i] = bw_face_cut (get_strip (i / BW_N_STATES), &lattice, (BwPoint){ i % BW_N_STATES, 0 },
                           groups->rim);
  for (int i = 0; i < groups->n_groups; i++)
    roles[i] = recognize (&groups->groups[i].mean, ours);
}
