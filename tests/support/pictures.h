/* Pictures of levels, and whether Import reads them rightly. */
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

#include "render/image.h"
#include "render/tile-cache.h"
#include "support/importing.h"

typedef enum
{
  SHOT_BARE,
  SHOT_WINDOW, /* scaled by any factor, between a toolbar and a status bar */
  SHOT_JPEG,   /* the same, and stretched */
  N_SHOTS
} Shot;

static inline gboolean
is_read_as (const BwImport *import, const BwMap *truth)
{
  if (!import)
    return FALSE;

  g_autoptr (BwMap) map =
      bw_roles_apply (&import->guess->roles, bw_scan_grid (import->scan, 0)->cells);
  g_autofree char *read = dup_play_area (map);
  g_autofree char *wanted = dup_play_area (truth);

  return g_str_equal (read, wanted);
}

/* `type` is gdk-pixbuf's name. What is transparent becomes black. */
static inline GBytes *
encode_picture (cairo_surface_t *picture, const char *type)
{
  int width = cairo_image_surface_get_width (picture);
  int height = cairo_image_surface_get_height (picture);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  char *data = NULL;
  gsize size = 0;

  cairo_surface_flush (picture);
  for (int y = 0; y < height; y++)
    {
      guint8 *to = gdk_pixbuf_get_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int i = 0; i < 3 * width; i++)
        to[i] = bw_image_row (picture, y)[i / 3] >> (16 - i % 3 * 8);
    }
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, type, NULL, NULL));
  return g_bytes_new_take (data, size);
}

static inline void
fill_at_random (cairo_t *cr, GRand *rand, BwRect area)
{
  double red = g_rand_double (rand);
  double green = g_rand_double (rand);

  cairo_set_source_rgb (cr, red, green, g_rand_double (rand));
  cairo_rectangle (cr, area.x, area.y, area.width, area.height);
  cairo_fill (cr);
}

static inline GBytes *
take_shot (GRand *rand, const BwLevel *level, const BwTheme *theme, Shot shot)
{
  int tile = g_rand_int_range (rand, 24, 49);
  g_autoptr (cairo_surface_t) board = bw_render_level (level, theme, tile);

  if (shot == SHOT_BARE)
    return encode_picture (board, "png");

  double across = g_rand_double_range (rand, 20, 40) / tile;
  double down = across * (shot == SHOT_JPEG ? g_rand_double_range (rand, 0.85, 1.15) : 1);
  double x = g_rand_double_range (rand, 10, 120);
  double y = g_rand_double_range (rand, 50, 120);
  int width = (int) (x + across * cairo_image_surface_get_width (board)) + 70;
  int height = (int) (y + down * cairo_image_surface_get_height (board)) + 60;
  g_autoptr (cairo_surface_t) window =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  g_autoptr (cairo_t) cr = cairo_create (window);

  fill_at_random (cr, rand, (BwRect){ 0, 0, width, height });
  fill_at_random (cr, rand, (BwRect){ 0, 0, width, 40 });
  fill_at_random (cr, rand, (BwRect){ 0, height - 24, width, 24 });
  for (int i = 0; i < 7; i++)
    fill_at_random (cr, rand, (BwRect){ 8 + 33 * i, 7, 26, 26 });
  cairo_translate (cr, x, y);
  cairo_scale (cr, across, down);
  cairo_set_source_surface (cr, board, 0, 0);
  cairo_paint (cr);
  return encode_picture (window, shot == SHOT_JPEG ? "jpeg" : "png");
}

/* Each level has the name of its picture as its title. */
static inline BwLoaded *
load_corpus_pictures (void)
{
  g_autofree char *path = corpus_path ("pictures/truth.xsb");

  return load_path (path);
}

static inline GBytes *
read_corpus_picture (const BwLevel *truth)
{
  g_autofree char *name =
      g_build_filename ("pictures", bw_texts_get (&truth->texts, BW_TEXT_TITLE), NULL);
  g_autofree char *path = corpus_path (name);

  return read_bytes (path);
}
