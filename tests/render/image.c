/* Pictures from outside: every kind of BMP, damaged ones, and a JPEG that is stored turned. */
#include "render/image.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include "render/painter.h"
#include "support/support.h"

#define BYTES(text) text, sizeof (text) - 1
/* Black, red, green and blue, in four bytes each. */
#define PALETTE BYTES ("\0\0\0\0\0\0\xff\0\0\xff\0\0\xff\0\0\0")

typedef struct
{
  guint header, depth, method;
  int height; /* the width is 3 */
  const char *table;
  gsize table_size;
  const char *pixels;
  gsize size;
  const char *expected; /* from the top: black, red, green, blue, or `.` for clear */
} Case;

static const Case cases[] = {
  { 40, 1, 0, 2, PALETTE, BYTES ("\xa0\0\0\0\x40\0\0\0"), "krkrkr" },
  { 40, 2, 0, 2, PALETTE, BYTES ("\x6c\0\0\0\x04"), "kkrrgb" },
  { 40, 4, 0, -2, PALETTE, BYTES ("\x12\x30\0\0\x00\x10\0\0"), "rgbkkr" },
  { 108, 8, 0, 2, PALETTE, BYTES ("\1\2\3\0\x09\0\1\0"), "kkrrgb" },
  { 12, 8, 0, 1, BYTES ("\0\0\0\0\0\xff\0\xff\0"), BYTES ("\2\1\0\0"), "grk" },
  { 16, 8, 0, 1, PALETTE, BYTES ("\2\1\0\0"), "grk" },
  { 40, 16, 0, 1, BYTES (""), BYTES ("\0\x7c\xe0\3\x1f\0\0\0"), "rgb" },
  { 40, 16, 3, 1, BYTES ("\0\xf8\0\0\xe0\7\0\0\x1f\0\0\0"), BYTES ("\0\xf8\xe0\7\x1f\0"), "rgb" },
  { 12, 24, 0, 1, BYTES (""), BYTES ("\0\0\xff\0\xff\0\xff\0\0\0\0\0"), "rgb" },
  { 40, 32, 0, 1, BYTES (""), BYTES ("\0\0\xff\0\0\xff\0\7\xff\0\0\0"), "rgb" },
  { 40, 32, 6, 1, BYTES ("\xff\0\0\0\0\xff\0\0\0\0\xff\0\0\0\0\xff"),
    BYTES ("\xff\0\0\xff\0\xff\0\0\0\0\xff\xff"), "r.b" },
  { 40, 32, 6, 1, BYTES ("\xff\0\0\0\0\xff\0\0\0\0\xff\0\0\0\0\xff"),
    BYTES ("\xff\0\0\0\0\xff\0\0\0\0\xff\0"), "rgb" },
  { 40, 8, 1, 3, PALETTE, BYTES ("\0\3\1\2\3\0\0\0\0\2\1\1\x09\2\0\1"), "kggkkkrgb" },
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
  append_number (file, 3, bmp->header == 12 ? 2 : 4);
  append_number (file, bmp->height, bmp->header == 12 ? 2 : 4);
  append_number (file, 1, 2);
  append_number (file, bmp->depth, 2);
  for (guint method = bmp->method; file->len < 14 + bmp->header; method = 0)
    append_number (file, method, 4);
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

static void
test_kinds_of_bmp (void)
{
  static const char names[] = "krgb.";
  static const guint32 colours[] = { 0xff000000, 0xffff0000, 0xff00ff00, 0xff0000ff, 0 };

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
      g_assert_null (decode (file->data, file->len - each->size + 1 - (each->size < 5), &error));
      g_assert_error (error, BW_ERROR, BW_ERROR_DAMAGED);
    }
}

static void
test_damaged_bmp (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < (g_test_thorough () ? 5000000 : 50000); round++)
    {
      g_autoptr (GByteArray) file = make_bmp (&cases[round % G_N_ELEMENTS (cases)]);
      g_autoptr (GError) error = NULL;

      for (int i = g_rand_int_range (rand, 0, 5); i >= 0; i--)
        file->data[g_rand_int_range (rand, 2, (int) file->len)] =
            g_rand_int_range (rand, 0, g_rand_boolean (rand) ? 5 : 256);

      g_autoptr (cairo_surface_t) image =
          decode (file->data, file->len - g_rand_int_range (rand, 0, 4), &error);

      g_assert_true (image ? error == NULL : g_str_has_prefix (error->message, "in: "));
    }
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
  g_test_add_func ("/render/image/damaged-bmp", test_damaged_bmp);
  g_test_add_func ("/render/image/turned-jpeg", test_turned_jpeg);
  return g_test_run ();
}
