/* A skin in the community's Common Skin Format, which is one picture of square tiles. docs/skins.md
 * has the layout. */
#pragma once

#include <cairo.h>
#include <glib.h>

enum
{
  BW_MOST_SKIN_PIXELS = 16000000,
  BW_LEAST_SKIN_TILE = 8,
  BW_LEAST_SKIN_TILES = 4, /* on each side of the picture */
  BW_SKIN_FACES_ROW = 4
};

/* A skin is reference-counted and never changes, so any thread may use it. */
typedef struct BwSkin
{
  /* Only read its pixels: cairo's drawing calls are not safe on one surface from two threads. */
  cairo_surface_t *image;
  /* The side of a tile, in pixels. */
  int side;
  /* Whether rows 4 and 5 show the man facing four ways. */
  gboolean has_faces;
  /* Whether there is a tile for the point where four walls meet. A skin whose walls are separate
   * blocks only repeats the block there. */
  gboolean has_cap;
} BwSkin;

/* Decodes a picture, and returns a new skin. If `side` is 0, the size of the tiles is detected, and
 * a picture that does not look like a skin is refused. `name` appears in errors. */
BwSkin *bw_skin_new (GBytes *bytes, const char *name, int side, GError **error);
/* Returns a new skin of the same picture, with the user's corrections. `side` must be one of
 * bw_skin_list_sides(). */
BwSkin *bw_skin_correct (const BwSkin *self, int side, gboolean has_faces);
BwSkin *bw_skin_ref (const BwSkin *self);
void bw_skin_unref (BwSkin *self);

/* Returns a new array of int: the tile sizes that divide the picture evenly, largest first. */
GArray *bw_skin_list_sides (const BwSkin *self);
/* Whether the picture has the six rows that `has_faces` needs. */
gboolean bw_skin_has_room_for_faces (const BwSkin *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwSkin, bw_skin_unref)
