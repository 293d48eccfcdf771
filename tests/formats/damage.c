#include "support/support.h"

static void
assert_refused (const char *data, gsize size, const char *name, const char *message)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (bw_load_data (data, size, name, NULL, &error));
  g_assert_true (g_str_has_prefix (error->message, name));
  assert_contains (error->message, message);
}

static void
test_bxb_cut_anywhere (void)
{
  g_autoptr (GBytes) golden = read_bytes (sample_path ("golden.bxb"));

  for (gsize size = 1; size < g_bytes_get_size (golden); size++)
    assert_refused (g_bytes_get_data (golden, NULL), size, "cut.bxb",
                    size < 8 ? "cut.bxb" : "offset");
}

static void
test_xml_cut_anywhere (void)
{
  static const char *const files[][2] = {
    { "cut.boxw", "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<!-- By hand -->\n"
                  "<boxwright version=\"1\">\n<title>A &amp; B &#233; 仓库</title>\n"
                  "<level kind=\"boxes\">\n<notes><![CDATA[<>]]></notes><!-- One row -->\n"
                  "<row>(x+</row>\n<record flags='1'/>\n</level>\n</boxwright>" },
    { "cut.slc", "<?xml version=\"1.0\"?>\n<!DOCTYPE SokobanLevels SYSTEM \"levels.dtd\">\n"
                 "<SokobanLevels>\n<Title>A &amp; B</Title>\n<LevelCollection>\n"
                 "<Level Id=\"é &lt; 1\">\n<L>#@$.#</L>\n</Level>\n</LevelCollection>\n"
                 "</SokobanLevels>" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      const char *text = files[i][1];
      g_autoptr (BwLoaded) whole = load_text (text, files[i][0]);

      g_assert_cmpuint (bw_collection_size (whole->collection), ==, 1);
      for (gsize size = 1; size < strlen (text); size++)
        {
          g_test_message ("%s, %zu bytes", files[i][0], size);
          assert_refused (text, size, files[i][0], "cut short");
        }
    }
}

static void
test_xml_fault_is_no_cut (void)
{
  static const char *const texts[] = {
    "<boxwright version='1'><level><row>#</level></boxwright>",
    "<boxwright version='1'><level><row>#</row></level></boxright>\n",
    "<boxwright version='1'><title>A & B</title></boxwright>",
    "<boxwright version='1'><title a='1>A</title></boxwright>",
    "<boxwright version='1'><!-- <level><row>#</row></level></boxwright>",
    "<boxwright version='1'><level><row>#</row></level></boxwright>x",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_refused (texts[i], strlen (texts[i]), "bad.boxw", "not well-formed");
}

static void
test_bxb_bad_bytes (void)
{
  static const struct
  {
    gsize offset;
    guint8 value;
    const char *message;
  } cases[] = {
    { 4, 9, "offset 4: The file has version 9" },
    { 5, 'C', "offset 5" },
    { 27, 0x80, "offset 24" },
    { 27, 0x10, "1000000" },
    { 31, 1, "offset 28" },
    { 32, 0, "offset 32" },
    { 57, 3, "512" },
    { 56, 0, "offset 56" },
    { 70, 8, "offset 70: Level 1 has the cell value 8" },
    { 288, 0x7f, "offset 285" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GByteArray) file =
          g_bytes_unref_to_array (read_bytes (sample_path ("golden.bxb")));

      file->data[cases[i].offset] = cases[i].value;
      assert_refused ((char *) file->data, file->len, "bad.bxb", cases[i].message);
    }
}

static void
test_project_faults (void)
{
  static const char *const cases[][2] = {
    { "<boxwright version='99'><future/></boxwright>", "version 99" },
    { "<boxwright/>", "version" },
    { "<boxwright version='1'/>", "No level" },
    { "<boxwright version='1'>\n<level><row>#o</row></level></boxwright>", "line 2: “o”" },
    { "<boxwright version='1'><level><row>#</row>\n\n<row>##</row></level></boxwright>", "line 3" },
    { "<boxwright version='1'><level><row>#</row><hat/></level></boxwright>", "“hat”" },
    { "<boxwright version='1'><level>\n<row locks='-é'>##</row></level></boxwright>",
      "line 2: “é” is not a lock" },
    { "<boxwright version='1'><level>\n<row locks='L'>##</row></level></boxwright>",
      "line 2: This row’s locks" },
    { "<boxwright version='1'><level><row locks='LLL'>##</row></level></boxwright>",
      "row’s locks" },
    { "<boxwright version='1'><level kind='merge' top='4'><row "
      "locks='L'>1</row></level></boxwright>",
      "Only box levels" },
    { "<boxwright version='1'><level></level></boxwright>", "no cells" },
    { "<boxwright version='1'><level><row>#</row></level>", "line 1" },
    { "<boxwright "
      "version='1'><level><row>(</row><solution><moves>q</moves></solution></level></boxwright>",
      "“q”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], strlen (cases[i][0]), "bad.boxw", cases[i][1]);
}

static void
test_damaged_row_costs_one_level (void)
{
  g_autoptr (BwLoaded) loaded =
      load_text ("######\n#(x-+#\n#--o-#\n#-x+-#\n######\n\n#####\n#(x+#\n#####\n", "a.bxa");

  g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 1);
  g_assert_cmpuint (loaded->skipped, ==, 1);
  assert_contains ((char *) loaded->warnings->pdata[0], "a.bxa: line 3, column 4");
  assert_map (bw_collection_get (loaded->collection, 0)->map, "#####|#(x+#|#####");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/formats/damage/bxb-cut-anywhere", test_bxb_cut_anywhere);
  g_test_add_func ("/formats/damage/xml-cut-anywhere", test_xml_cut_anywhere);
  g_test_add_func ("/formats/damage/xml-fault-is-no-cut", test_xml_fault_is_no_cut);
  g_test_add_func ("/formats/damage/bxb-bad-bytes", test_bxb_bad_bytes);
  g_test_add_func ("/formats/damage/project-faults", test_project_faults);
  g_test_add_func ("/formats/damage/damaged-row-costs-one-level", test_damaged_row_costs_one_level);
  return g_test_run ();
}
