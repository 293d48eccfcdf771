#include "export/picture.h"
#include "render/pen-name.h"
#include "support/support.h"

static char *
checksum (cairo_surface_t *image)
{
  cairo_surface_flush (image);
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (image),
                                      (gsize) cairo_image_surface_get_stride (image)
                                          * cairo_image_surface_get_height (image));
}

static void
test_every_state_looks_different (void)
{
  for (int style = 0; style < 4; style++)
    {
      g_autoptr (BwTileCache) cache =
          bw_tile_cache_new (&bw_box_art, bw_theme_get (style & 1, style & 2), 24);
      g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (BwTile tile = 0; tile < BW_N_STATES; tile++)
        g_assert_true (g_hash_table_add (seen, checksum (bw_tile_cache_get (cache, tile))));
      g_assert_true (
          g_hash_table_add (seen, checksum (bw_tile_cache_get (cache, BW_TILE_OUTSIDE))));
      /* At rest, he looks down. */
      for (BwDirection facing = 0; facing < BW_N_DIRECTIONS; facing++)
        g_assert_cmpint (g_hash_table_add (seen, checksum (bw_tile_cache_get (
                                                     cache, bw_tile_face (BW_MAN0, facing)))),
                         ==, facing != BW_DOWN);
    }
}

static void
test_outside_and_joins (void)
{
  g_autoptr (BwMap) map = map_from ("-####|-#(-#|-####");
  g_autofree BwTile *tiles = bw_art_dup_tiles (&bw_box_art, map);

  g_assert_cmpuint (tiles[5], ==, BW_TILE_OUTSIDE);
  g_assert_cmpuint (tiles[8], ==, BW_LAND);
  g_assert_cmpuint (tiles[2], ==, tiles[3]);
  g_assert_cmpuint (tiles[2], !=, tiles[6]);
}

static void
test_pen_names_need_no_font (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int pen = 0; pen < BW_N_STATES; pen++)
    {
      g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 18, 18);
      g_autoptr (cairo_t) cr = cairo_create (image);

      g_assert_true (bw_draw_pen_name (cr, bw_block_pen_name (pen), 18));
      g_hash_table_add (seen, checksum (image));
    }
  g_assert_cmpuint (g_hash_table_size (seen), ==, 6);
}

static void
test_pictures (void)
{
  static const char *const signatures[][2] = { { "png", "\x89PNG" },
                                               { "svg", "<?xml" },
                                               { "pdf", "%PDF" } };
  g_autoptr (BwLoaded) golden = load_path (sample_path ("golden.bxa"));
  g_autoptr (GArray) first = bw_indices_new (0, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++)
    {
      g_autoptr (GBytes) bytes =
          bw_picture_format_by_name (signatures[i][0])
              ->draw (&(BwSheetLevels){ golden->collection, first }, 10, NULL);
      const guint8 *data = g_bytes_get_data (bytes, NULL);

      g_assert_cmpmem (data, strlen (signatures[i][1]), signatures[i][1],
                       strlen (signatures[i][1]));
      /* The low bytes of a PNG's width and height. */
      g_assert_true (i > 0 || (data[19] == 80 && data[23] == 70));
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/render/art/every-state-looks-different", test_every_state_looks_different);
  g_test_add_func ("/render/art/outside-and-joins", test_outside_and_joins);
  g_test_add_func ("/render/art/pen-names-need-no-font", test_pen_names_need_no_font);
  g_test_add_func ("/render/art/pictures", test_pictures);
  return g_test_run ();
}
