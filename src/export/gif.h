/* Writes an animated GIF that loops. */
#pragma once

#include <cairo.h>

#include "boxes/geometry.h"

typedef struct BwGif BwGif;

/* Its 256 colours are chosen from `samples`, which holds ARGB32 surfaces. */
BwGif *bw_gif_new (BwPoint size, const GPtrArray *samples);
void bw_gif_free (BwGif *gif);
/* Lays an ARGB32 surface over the last frame. What is transparent in it becomes white. */
void bw_gif_add_frame (BwGif *gif, cairo_surface_t *image, BwPoint at, int centiseconds);
GBytes *bw_gif_finish (BwGif *gif);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwGif, bw_gif_free)
