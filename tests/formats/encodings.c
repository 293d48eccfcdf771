/* Which encoding a text is read in, and what the user is told of it. */
#include "support/support.h"

#define BOARD "#####\n#@$.#\n#####\n"

static const char *
title_of (const BwLoaded *loaded, guint index)
{
  return bw_level_title (bw_collection_get (loaded->collection, index));
}

static void
test_detected (void)
{
  static const char *const samples[][5] = {
    { "encodings/korean.sok", "UHC", "첫 번째", "창고지기", "쉬운 시작" },
    { "encodings/polish.sok", "WINDOWS-1250", "Początek", "Łatwy start", "Objazd żółty" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (BwLoaded) loaded = load_path (sample_path (samples[i][0]));

      g_assert_cmpstr (loaded->encoding.name, ==, samples[i][1]);
      g_assert_true (loaded->encoding.guessed);
      g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 3);
      for (guint n = 0; n < 3; n++)
        g_assert_cmpstr (title_of (loaded, n), ==, samples[i][2 + n]);
    }
}

static void
test_declared (void)
{
  static const char *const pages[][2] = {
    { "<meta http-equiv=Content-Type content='text/html; charset=koi8-r'><h1>\xf1</h1><pre>" BOARD,
      "Я" },
    { "<html><!-- <meta charset=koi8-r> --><META CHARSET=ISO-8859-1><h1>\x8a</h1><pre>" BOARD,
      "Š" },
  };
  g_autoptr (BwLoaded) sample = load_path (sample_path ("encodings/meta-charset.html"));

  g_assert_cmpstr (title_of (sample, 0), ==, "Łatwy");
  g_assert_false (sample->encoding.guessed);
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autoptr (BwLoaded) loaded = load_text (pages[i][0], "a.html");

      g_assert_cmpstr (title_of (loaded, 0), ==, pages[i][1]);
      g_assert_false (loaded->encoding.guessed);
    }
}

/* The name is too short for a detector. The content tells the format, whatever the file is called.
 */
static void
test_bxa_is_gb18030 (void)
{
  static const char text[] = "!\xca\xbe\xc0\xfd\r\n\r\n#####\r\n#(x+#\r\n#####\r\n";
  g_autoptr (BwLoaded) loaded = load_text (text, "a.txt");
  g_autoptr (BwLoaded) corrected =
      bw_load_data (text, strlen (text), "a.bxa", &(BwLoadOptions){ .encoding = "KOI8-R" }, NULL);

  g_assert_cmpstr (bw_texts_get (&loaded->collection->texts, BW_TEXT_TITLE), ==, "示例");
  g_assert_cmpstr (loaded->encoding.name, ==, "GB18030");
  g_assert_true (loaded->encoding.guessed);
  g_assert_cmpstr (bw_texts_get (&corrected->collection->texts, BW_TEXT_TITLE), ==, "й╬юЩ");
}

static void
test_no_encoding_fits (void)
{
  static const char *const texts[] = { "!A\n' \xff\n#####\n#(x+#\n#####\n",
                                       "\xef\xbb\xbf; A\n; \xff\n" BOARD };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (BwLoaded) loaded = load_text (texts[i], "a");

      g_assert_false (bw_loaded_is_whole (loaded));
      assert_contains ((const char *) loaded->warnings->pdata[0], "a: line 2");
      assert_contains ((const char *) loaded->warnings->pdata[0], "--input-encoding");
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/encodings/detected", test_detected);
  g_test_add_func ("/encodings/declared", test_declared);
  g_test_add_func ("/encodings/bxa-is-gb18030", test_bxa_is_gb18030);
  g_test_add_func ("/encodings/no-encoding-fits", test_no_encoding_fits);
  return g_test_run ();
}
