/* The tiles of a Tiled map as they are read, layer upon layer. */
#pragma once

#include "import/text/finding.h"

typedef struct
{
  GArray *tiles;       /* each with its place, from the bottom up */
  GHashTable *classes; /* from a tile's number to its class */
  GPtrArray *names;    /* of objects that have no tile */
  char *title;
  double tile_width, tile_height;
} BwTileStack;

BwTileStack bw_tile_stack_make (void);
void bw_tile_stack_clear (BwTileStack *stack);

/* These errors have no place. `numbers` are of guint32. */
gboolean bw_tile_stack_add_layer (BwTileStack *stack, BwRect frame, const GArray *numbers,
                                  GError **error);
/* The place is in pixels. `number` is 0 for an object that has no tile, and `name` may be NULL. */
gboolean bw_tile_stack_add_object (BwTileStack *stack, double x, double y, guint32 number,
                                   const char *name, GError **error);
void bw_tile_stack_set_class (BwTileStack *stack, guint32 number, const char *class);
/* `compression` may be NULL. */
gboolean bw_tile_numbers_decode (GArray *numbers, const char *base64, const char *compression,
                                 GError **error);

/* The tiles on a cell make one symbol, such as "1+5". */
BwGridSet *bw_tile_stack_flatten (const BwTileStack *stack, BwLines lines);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwTileStack, bw_tile_stack_clear)
