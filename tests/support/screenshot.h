/* Pictures for Import to read. */
#pragma once

#include "render/tile-cache.h"
#include "support/support.h"

#define PICTURED_LEVEL "--######|###--++#|#----#-#|#--x-x-#|#--#(###|######--"

enum
{
  SCREENSHOT_CELL = 32,
  SCREENSHOT_MARGIN = 70
};

/* Writes a PNG of a level on a page, or with NULL of the bare page, and returns its path. */
static inline const char *
write_screenshot (const char *name, const char *rows)
{
  g_autoptr (cairo_surface_t) page = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 480, 360);
  g_autoptr (cairo_t) cr = cairo_create (page);
  g_autoptr (BwLevel) level = rows ? level_from (rows) : NULL;
  g_autoptr (cairo_surface_t) board =
      level ? bw_render_level (level, bw_theme_get (FALSE, FALSE), SCREENSHOT_CELL) : NULL;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  if (board)
    cairo_set_source_surface (cr, board, SCREENSHOT_MARGIN, SCREENSHOT_MARGIN);
  cairo_paint (cr);
  g_assert_cmpint (cairo_surface_write_to_png (page, scratch_path (name)), ==,
                   CAIRO_STATUS_SUCCESS);
  return scratch_path (name);
}

/* The header of a PNG of 10,000 × 6,000 pixels, with nothing to decode. */
static inline GBytes *
dup_huge_picture_head (void)
{
  static const char head[] =
      "\x89\x50\x4e\x47\x0d\x0a\x1a\x0a\x00\x00\x00\x0d\x49\x48\x44\x52\x00\x00\x27\x10\x00\x00\x17"
      "\x70\x01\x00\x00\x00\x00\x32\xa2\xf5\x82\x00\x00\x1c\x8c\x49\x44\x41\x54";

  return g_bytes_new_static (head, sizeof head - 1);
}
