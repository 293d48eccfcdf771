#include <string.h>

#include "render/skin.h"

#include "core/error.h"
#include "export/surface.h"
#include "render/image.h"
#include "render/skin-art.h"
#include "render/skin-sheet.h"
#include "render/tile-cache.h"
#include "support/support.h"

static BwSkin *
skin_of (cairo_surface_t *image, GError **error)
{
  g_autoptr (GBytes) bytes = bw_surface_encode_png (image, NULL);

  return bw_skin_new (bytes, "a.png", 0, error);
}

static void
test_corpus (void)
{
  if (skip_without_corpus ())
    return;

  g_autofree char *index = corpus_path ("skins/skins.tsv");
  g_autofree char *table = NULL;

  g_assert_true (g_file_get_contents (index, &table, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strstrip (table), "\n", -1);

  for (char **line = lines + 1; *line; line++)
    {
      g_auto (GStrv) row = g_strsplit (*line, "\t", -1);
      g_autofree char *name = g_build_filename ("skins", row[0], NULL);
      g_autofree char *path = corpus_path (name);
      g_autoptr (GBytes) bytes = read_bytes (path);
      g_autoptr (GError) error = NULL;
      g_autoptr (BwSkin) skin = bw_skin_new (bytes, row[0], 0, &error);

      if (error && g_str_has_suffix (row[0], ".bmp") && strstr (error->message, "no loader"))
        {
          g_test_skip ("gdk-pixbuf has no BMP loader here, so only the other skins were read");
          continue;
        }
      g_assert_no_error (error);

      g_autofree char *found =
          g_strdup_printf ("%s\t%d\t%s", row[0], skin->side, skin->has_faces ? "yes" : "no");

      g_assert_cmpstr (found, ==, *line);
    }
}

/* Also on a canvas that other sides divide. */
static void
test_own_sheet_comes_back (void)
{
  g_autoptr (BwLevel) level = level_from ("-#####-|##(-+##|##xX-%#|###-###|-#####-");

  for (int side = 24; side <= 60; side += 9)
    {
      BwTheme theme = *bw_theme_get (side % 2, FALSE);
      g_autoptr (cairo_surface_t) sheet = bw_skin_draw_sheet (&theme, side);
      g_autoptr (cairo_surface_t) wide =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 6 * side, 6 * side);
      g_autoptr (cairo_t) cr = cairo_create (wide);

      cairo_set_source_surface (cr, sheet, 0, 0);
      cairo_paint (cr);

      g_autoptr (BwSkin) skin = skin_of (wide, NULL);
      g_autoptr (cairo_surface_t) own = bw_render_level (level, &theme, side);

      g_assert_cmpint (skin->side, ==, side);
      g_assert_true (skin->has_faces);
      theme.tiles = skin;

      g_autoptr (cairo_surface_t) skinned = bw_render_level (level, &theme, side);

      for (int y = 0; y < 5 * side; y++)
        g_assert_cmpmem (bw_image_row (own, y) + side, (gsize) 5 * side * 4,
                         bw_image_row (skinned, y) + side, (gsize) 5 * side * 4);
    }
}

static void
test_refusals (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 30; round++)
    {
      g_autoptr (cairo_surface_t) image =
          cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 240, round == 1 ? 97 : 240);
      g_autoptr (cairo_t) cr = cairo_create (image);
      g_autoptr (GError) error = NULL;

      for (int i = 0; i < 40 * round; i++)
        {
          bw_paint_circle (&(BwPainter){ cr, 240 },
                           (BwVertex){ g_rand_double (rand), g_rand_double (rand) },
                           g_rand_double (rand) / 4);
          bw_paint_fill (&(BwPainter){ cr }, g_rand_int (rand), 0.5);
        }
      g_assert_null (skin_of (image, &error));
      assert_contains (error->message, "a.png: This is no skin");
    }
}

static void
test_bad_files (void)
{
  /* A whole header, and the start of the pixels' chunk. */
  static const guint8 huge[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x75\x30\0\0\x75\x30"
                               "\x08\2\0\0\0\xe9\x45\x6f\xed\0\0\1\0IDAT";
  g_autoptr (cairo_surface_t) sheet = bw_skin_draw_sheet (bw_theme_get (FALSE, FALSE), 16);
  g_autoptr (GBytes) whole = bw_surface_encode_png (sheet, NULL);
  const struct
  {
    gconstpointer data;
    gsize size;
    const char *cause;
  } files[] = { { huge, sizeof huge, "30000 × 30000" },
                { "BM is not the start of a bitmap here", 36, "no PNG" },
                { "", 0, "no PNG" },
                { "\xff\xd8\xff\xe0\0", 5, "damaged" },
                { g_bytes_get_data (whole, NULL), 40, "damaged" } };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (files[i].data, files[i].size);
      g_autoptr (GError) error = NULL;

      g_assert_null (bw_skin_new (bytes, "a.png", 0, &error));
      assert_contains (error->message, files[i].cause);
    }
}

static void
test_moving_piece_leaves_its_floor (void)
{
  BwTheme theme = *bw_theme_get (FALSE, FALSE);
  g_autoptr (cairo_surface_t) sheet = bw_skin_draw_sheet (&theme, 32);
  g_autoptr (BwSkin) skin = skin_of (sheet, NULL);
  g_autoptr (BwTileCache) cache = bw_tile_cache_new (&bw_box_art, &theme, 32);

  theme.tiles = skin;

  cairo_surface_t *man = bw_tile_cache_get (cache, BW_TILE_SPRITE | BW_MAN0);

  g_assert_cmphex (bw_image_row (man, 2)[2], ==, 0);
  g_assert_cmphex (bw_image_row (man, 22)[16] >> 24, ==, 0xff);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/render/skin/corpus", test_corpus);
  g_test_add_func ("/render/skin/own-sheet-comes-back", test_own_sheet_comes_back);
  g_test_add_func ("/render/skin/refusals", test_refusals);
  g_test_add_func ("/render/skin/bad-files", test_bad_files);
  g_test_add_func ("/render/skin/moving-piece-leaves-its-floor",
                   test_moving_piece_leaves_its_floor);
  return g_test_run ();
}
