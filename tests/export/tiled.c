#include <string.h>

#include "export/picture.h"
#include "support/support.h"

enum
{
  TILE = 24
};

static void
run (const char *const *command)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) environment =
      g_environ_setenv (g_get_environ (), "QT_QPA_PLATFORM", "offscreen", TRUE);
  int status = 0;

  g_spawn_sync (NULL, (char **) command, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
}

static void
assert_shows (const char *path, const BwLevel *level)
{
  g_autoptr (cairo_surface_t) drawn = cairo_image_surface_create_from_png (path);
  g_autoptr (cairo_surface_t) wanted = bw_render_level (level, bw_theme_get (FALSE, FALSE), TILE);
  int height = cairo_image_surface_get_height (wanted);

  g_assert_cmpint (cairo_image_surface_get_width (drawn), ==,
                   cairo_image_surface_get_width (wanted));
  g_assert_cmpint (cairo_image_surface_get_height (drawn), ==, height);

  const guchar *a = cairo_image_surface_get_data (drawn);
  const guchar *b = cairo_image_surface_get_data (wanted);

  /* Smoothed edges may round differently. */
  for (int i = 0; i < height * cairo_image_surface_get_stride (wanted); i++)
    g_assert_cmpint (ABS (a[i] - b[i]), <=, 24);
}

static void
test_tiled_draws_both_kinds (void)
{
  g_autofree char *rasterizer = g_find_program_in_path ("tmxrasterizer");
  const char *source = scratch_file (
      "both.boxw",
      "<boxwright version='1'><level><title>&lt;b>&amp;\"]]&gt;</title>"
      "<row>%#####-</row><row>#(x+X##</row><row>#######</row></level>"
      "<level kind='merge' top='5'><row>1 0 2</row><row>0 3 1</row></level></boxwright>");
  g_autoptr (BwLoaded) loaded = load_path (source);
  const char *const maps[] = { scratch_path ("a:&b-1.tmx"), scratch_path ("a:&b-2.tmx") };
  const char *picture = scratch_path ("drawn.png");

  if (!rasterizer)
    {
      g_test_skip ("tmxrasterizer is not installed");
      return;
    }
  run ((const char *[]){ g_getenv ("BW_TEST_CLI"), "render", "--tile-size=24", source,
                         scratch_path ("a:&b.tmx"), NULL });
  for (guint i = 0; i < G_N_ELEMENTS (maps); i++)
    {
      run ((const char *[]){ rasterizer, maps[i], picture, NULL });
      assert_shows (picture, bw_collection_get (loaded->collection, i));
    }
}

static void
test_one_level_keeps_the_name (void)
{
  g_autoptr (BwCollection) collection = collection_from ("#####|#(x+#|#####");
  g_autoptr (GArray) indices = bw_indices_new (0, 1);
  g_autoptr (GPtrArray) files =
      bw_tiled_export (&(BwSheetLevels){ collection, indices }, "one.TMX", TILE, NULL);

  g_assert_cmpuint (files->len, ==, 2);
  g_assert_cmpstr (((BwExportFile *) files->pdata[0])->name, ==, "one-tiles.png");
  g_assert_cmpstr (((BwExportFile *) files->pdata[1])->name, ==, "one.TMX");
}

static void
test_cancel (void)
{
  g_autoptr (BwCollection) collection = collection_from ("#####|#(x+#|#####");
  g_autoptr (GArray) indices = bw_indices_new (0, 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  BwSheetLevels levels = { collection, indices, &(BwProgress){ cancellable } };

  g_cancellable_cancel (cancellable);
  for (const BwPictureFormat *format = bw_picture_formats; format->extension; format++)
    {
      g_autoptr (GError) error = NULL;

      if (format->draw)
        g_assert_null (format->draw (&levels, TILE, &error));
      else
        g_assert_null (format->make_files (&levels, "a", TILE, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/tiled/draws-both-kinds", test_tiled_draws_both_kinds);
  g_test_add_func ("/tiled/one-level-keeps-the-name", test_one_level_keeps_the_name);
  g_test_add_func ("/export/cancel", test_cancel);
  return g_test_run ();
}
