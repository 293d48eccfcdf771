/* Pictures from outside: the usual kinds of BMP, pictures that are refused, and a JPEG that is
 * stored turned. */
#include "render/image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "render/painter.h"
#include "support/support.h"

#define BYTES(text) text, sizeof (text) - 1
/* Black, red, green and blue, in four bytes each. */
#define PALETTE BYTES ("\0\0\0\0\0\0\xff\0\0\xff\0\0\xff\0\0\0")

enum
{
  COLOUR_COUNT_OFFSET = 46
};

typedef struct
{
  guint header, depth, method;
  int height; /* the width is 3 */
  const char *table;
  gsize table_size;
  const char *pixels;
  gsize size;
  const char *expected; /* from the top: black, red, green, or blue */
} Case;

static const Case cases[] = {
  { 40, 1, 0, 2, BYTES ("\0\0\0\0\0\0\xff\0"), BYTES ("\xa0\0\0\0\x40\0\0\0"), "krkrkr" },
  { 40, 4, 0, -2, PALETTE, BYTES ("\x12\x30\0\0\x00\x10\0\0"), "rgbkkr" },
  { 108, 8, 0, 2, PALETTE, BYTES ("\1\2\3\0\0\0\1\0"), "kkrrgb" },
  { 40, 16, 0, 1, BYTES (""), BYTES ("\0\x7c\xe0\3\x1f\0\0\0"), "rgb" },
  { 40, 16, 3, 1, BYTES ("\0\xf8\0\0\xe0\7\0\0\x1f\0\0\0"), BYTES ("\0\xf8\xe0\7\x1f\0\0\0"),
    "rgb" },
  { 40, 24, 0, 1, BYTES (""), BYTES ("\0\0\xff\0\xff\0\xff\0\0\0\0\0"), "rgb" },
  { 40, 32, 0, 1, BYTES (""), BYTES ("\0\0\xff\0\0\xff\0\0\xff\0\0\0"), "rgb" },
  { 40, 8, 1, 1, PALETTE, BYTES ("\0\3\1\2\3\0\0\0\0\1"), "rgb" },
  { 40, 4, 2, 2, PALETTE, BYTES ("\3\x12\0\0\0\3\x32\x10\0\1"), "bgrrgr" },
};

static void
append_number (GByteArray *file, gsize value, int count)
{
  for (int i = 0; i < count; i++)
    g_byte_array_append (file, &(guint8){ value >> 8 * i }, 1);
}

static GByteArray *
make_bmp (const Case *bmp)
{
  GByteArray *file = g_byte_array_append (g_byte_array_new (), (const guint8 *) "BM", 2);

  append_number (file, 0, 8);
  append_number (file, 14 + bmp->header + bmp->table_size, 4);
  append_number (file, bmp->header, 4);
  append_number (file, 3, 4);
  append_number (file, bmp->height, 4);
  append_number (file, 1, 2);
  append_number (file, bmp->depth, 2);
  append_number (file, bmp->method, 4);
  while (file->len < 14 + bmp->header)
    append_number (
        file, file->len == COLOUR_COUNT_OFFSET && bmp->depth <= 8 ? bmp->table_size / 4 : 0, 4);
  g_byte_array_append (file, (const guint8 *) bmp->table, bmp->table_size);
  return g_byte_array_append (file, (const guint8 *) bmp->pixels, bmp->size);
}

/* From a copy of the exact size, so that a sanitizer sees any read past its end. */
static cairo_surface_t *
decode (const void *data, gsize size, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);

  return bw_image_decode (bytes, "in", 10000, error);
}

static gboolean
has_bmp_loader (void)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type ("bmp", NULL);

  if (loader)
    gdk_pixbuf_loader_close (loader, NULL);
  return loader != NULL;
}

static void
test_kinds_of_bmp (void)
{
  static const char names[] = "krgb";
  static const guint32 colours[] = { 0xff000000, 0xffff0000, 0xff00ff00, 0xff0000ff };

  if (!has_bmp_loader ())
    {
      g_test_skip ("gdk-pixbuf has no BMP loader here");
      return;
    }
  for (const Case *each = cases; each < cases + G_N_ELEMENTS (cases); each++)
    {
      g_autoptr (GByteArray) file = make_bmp (each);
      g_autoptr (GError) error = NULL;
      g_autoptr (cairo_surface_t) image = decode (file->data, file->len, &error);

      g_test_message ("Case %d", (int) (each - cases));
      g_assert_no_error (error);
      g_assert_cmpint (cairo_image_surface_get_height (image), ==, ABS (each->height));
      for (int i = 0; each->expected[i]; i++)
        g_assert_cmphex (bw_image_row (image, i / 3)[i % 3], ==,
                         colours[strchr (names, each->expected[i]) - names]);
      g_assert_null (decode (file->data, 30, &error));
      g_assert_error (error, BW_ERROR, BW_ERROR_DAMAGED);
    }
}

static void
test_huge_bmp (void)
{
  if (!has_bmp_loader ())
    {
      g_test_skip ("gdk-pixbuf has no BMP loader here");
      return;
    }

  g_autoptr (GByteArray) file =
      make_bmp (&(Case){ 40, 24, 0, 30000, BYTES (""), BYTES ("\0\0\0\0") });
  g_autoptr (GError) error = NULL;

  g_assert_null (decode (file->data, file->len, &error));
  g_assert_error (error, BW_ERROR, BW_ERROR_LIMIT);
  assert_contains (error->message, "3 × 30000");
}

/* The child process is given an empty list of loaders. */
static void
test_missing_loader (void)
{
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
      return;
    }
  g_setenv ("GDK_PIXBUF_MODULE_FILE", "/dev/null", TRUE);

  g_autoptr (GByteArray) file = make_bmp (&cases[0]);
  g_autoptr (GError) error = NULL;
  g_autoptr (cairo_surface_t) image = decode (file->data, file->len, &error);

  /* Some builds have the loader built in. */
  g_assert_cmpint (image != NULL, ==, has_bmp_loader ());
  if (!image)
    {
      g_assert_error (error, BW_ERROR, BW_ERROR_REFUSED);
      assert_contains (error->message, "no loader");
    }
}

/* It has "BM" at its start, and "(" where a BMP has the size of its header, 40. */
static void
test_text_is_no_picture (void)
{
  g_assert_false (bw_image_is_picture ((const guint8 *) BYTES ("BMW Challenge (1)\n#####\n")));
}

static void
test_turned_jpeg (void)
{
  /* An Exif segment with one entry: the orientation 6, a quarter turn clockwise. */
  static const char exif[] = "\xff\xe1\0\x22"
                             "Exif\0\0MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1\0\6\0\0\0\0\0\0";
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 32, 16);
  g_autoptr (GdkPixbuf) left = gdk_pixbuf_new_subpixbuf (pixbuf, 0, 0, 16, 16);
  g_autofree char *data = NULL;
  gsize size = 0;

  gdk_pixbuf_fill (pixbuf, 0);
  gdk_pixbuf_fill (left, 0xffffffff);
  g_assert_true (gdk_pixbuf_save_to_buffer (pixbuf, &data, &size, "jpeg", NULL, NULL));

  g_autoptr (GString) file =
      g_string_insert_len (g_string_new_len (data, (gssize) size), 2, BYTES (exif));
  g_autoptr (cairo_surface_t) image = decode (file->str, file->len, NULL);

  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 16);
  g_assert_cmpint (bw_pixel_difference (bw_image_row (image, 4)[8], 0xffffffff), <, 16);
  g_assert_cmpint (bw_pixel_difference (bw_image_row (image, 28)[8], 0xff000000), <, 16);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/render/image/kinds-of-bmp", test_kinds_of_bmp);
  g_test_add_func ("/render/image/huge-bmp", test_huge_bmp);
  g_test_add_func ("/render/image/missing-loader", test_missing_loader);
  g_test_add_func ("/render/image/text-is-no-picture", test_text_is_no_picture);
  g_test_add_func ("/render/image/turned-jpeg", test_turned_jpeg);
  return g_test_run ();
}
