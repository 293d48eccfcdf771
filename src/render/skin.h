/* A skin in the community's Common Skin Format: one picture of square tiles. */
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

/* A value, which any thread may use. */
typedef struct BwSkin
{
  cairo_surface_t
      *image; /* only its pixels are read: cairo's own use of a surface is for one thread */
  int side;
  gboolean has_faces;
  gboolean has_cap; /* a skin whose walls are single blocks repeats the block in its place */
} BwSkin;

/* With a `side` of 0, that is worked out, and a picture that looks like no skin is refused. */
BwSkin *bw_skin_new (GBytes *bytes, const char *name, int side, GError **error);
/* The same picture, read otherwise. `side` is one of bw_skin_list_sides(). */
BwSkin *bw_skin_correct (const BwSkin *self, int side, gboolean has_faces);
BwSkin *bw_skin_ref (const BwSkin *self);
void bw_skin_unref (BwSkin *self);

/* Of int: the sides that fit the picture, largest first. */
GArray *bw_skin_list_sides (const BwSkin *self);
gboolean bw_skin_has_room_for_faces (const BwSkin *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwSkin, bw_skin_unref)
