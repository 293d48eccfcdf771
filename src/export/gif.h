/* Writes an animated GIF that loops, through giflib. All its frames share one palette. */
#pragma once

#include <cairo.h>

#include "boxes/geometry.h"

typedef struct BwGif BwGif;

/* Starts a GIF of `size` pixels. `samples` is a list of ARGB32 surfaces that together have every
 * colour of the frames; the palette is chosen from them, and they are not kept. */
BwGif *bw_gif_new (BwPoint size, const GList *samples);
void bw_gif_free (BwGif *gif);
/* Adds a frame: the one before with an ARGB32 surface laid over it, its top left corner at `at`.
 * What is transparent in the surface becomes white. */
void bw_gif_add_frame (BwGif *gif, cairo_surface_t *image, BwPoint at, int centiseconds);
/* Ends the GIF, and returns its bytes for the caller to own. No frame may be added after this. */
GBytes *bw_gif_finish (BwGif *gif);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwGif, bw_gif_free)
