/* What stands around levels in forums and on pages, and files that are for something else. */
#include "support/support.h"

#define BOARD "#####\n#@$.#\n#####\n"
#define INDENTED " ####\n##  #\n#@$.#\n#####"

static BwLoaded *
load_sample (const char *name, GError **error)
{
  g_autofree char *path = g_build_filename (sample_path ("foreign"), name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return bw_load_file (file, name, NULL, error);
}

static const char *
text_of (const BwLoaded *loaded, guint index, BwText which)
{
  return bw_texts_get (&bw_collection_get (loaded->collection, index)->texts, which);
}

static void
test_samples (void)
{
  static const struct
  {
    const char *name, *second_title, *second_notes;
    guint solutions;
  } samples[] = {
    { "forum-code.txt", "", "" },
    { "page.html", "Second", "" },
    { "full-width.txt", "", "" },
    { "percent.txt", "Second", "" },
    { "moves-after-key.sok", "Second", "", 1 },
    { "colon-titles.sok", "Part 2: Second", "" },
    { "both-titles.sok", "Second", "2" },
  };
  g_autoptr (BwLoaded) truth = load_sample ("truth.xsb", NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (BwLoaded) loaded = load_sample (samples[i].name, &error);

      g_test_message ("%s", samples[i].name);
      g_assert_no_error (error);
      g_assert_cmpuint (loaded->warnings->len, ==, 0);
      g_assert_cmpint (loaded->is_web_page, ==, g_str_has_suffix (samples[i].name, ".html"));
      g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 3);
      g_assert_cmpstr (text_of (loaded, 1, BW_TEXT_TITLE), ==, samples[i].second_title);
      g_assert_cmpstr (text_of (loaded, 1, BW_TEXT_NOTES), ==, samples[i].second_notes);
      for (guint n = 0; n < 3; n++)
        {
          const BwLevel *level = bw_collection_get (loaded->collection, n);

          g_assert_true (bw_map_equal (level->map, bw_collection_get (truth->collection, n)->map));
          g_assert_cmpuint (level->n_solutions, ==, samples[i].solutions);
          g_assert_true (level->n_solutions == 0 || level->solutions[0].solves);
        }
    }
}

static void
test_angle_in_attribute (void)
{
  g_autoptr (BwLoaded) loaded = load_path (sample_path ("quoted-angle.html"));

  assert_map (bw_collection_get (loaded->collection, 0)->map, "#####|#(x+#|#####");
}

static void
test_wrappings (void)
{
  static const struct
  {
    const char *before, *line_break, *after, *space;
  } forms[] = {
    { "[CODE=text]", "\n", "[/CODE]", " " },
    { "Try this: [quote=\"Ada\"][code]", "\n", "[/code][/quote] Enjoy!", " " },
    { "[font=Courier New][size=3]", "\n", "[/size][/font]", " " },
    { "[spoiler]\n", "\n", "\n[/spoiler]", " " },
    { "[tt]", "[/tt]\n[tt]", "[/tt]\n", " " },
    { "```", "\n", "```", " " },
    { "```xsb\n", "\n", "\n```", " " },
    { "`", "`\n`", "`\n", " " },
    { "{{{", "\n", "}}}", " " },
    { "level = \"\"\"", "\n", "\"\"\"", " " },
    { "Level<br>", "<br>", "<br><br>", "&nbsp;" },
    { "<code>", "<br />\n", "</code>", "&#160;" },
    { "<pre class=\"x\">", "\n", "</pre>", " " },
    { "<pre title=\"a > b\">", "\n", "</pre>", " " },
    { "Mine: <pre title=\"a > b\">", "\n", "</pre>", " " },
    { "<pre><code>", "\n", "\n</code></pre>", "<span> </span>" },
    { "<p>\n    ", "<BR>\n    ", "\n</p>", "&nbsp;" },
    { "<p>", "\n<br>", "</p>", "&#xA0;" },
    { "<div>", "</div>\n  <div>", "</div><div><br></div>", "&nbsp" },
    { "<!DOCTYPE html><script>a = '\n#@$.#\n#@$.#\n'</script><!-- > --><textarea>", "\n",
      "</textarea>", " " },
    { "", "\n", "\n", "\u3000" },
    { "", "\n", "\n", "\u2002" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GString) board = g_string_new (INDENTED);

      g_string_replace (board, " ", forms[i].space, 0);
      g_string_replace (board, "\n", forms[i].line_break, 0);
      g_string_append (g_string_prepend (board, forms[i].before), forms[i].after);

      g_autofree char *text = g_strjoin ("\n", board->str, board->str, NULL);

      g_test_message ("Form %zu", i);

      g_autoptr (BwLoaded) loaded = load_text (text, "Clipboard");

      g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 2);
      for (guint n = 0; n < 2; n++)
        assert_map (bw_collection_get (loaded->collection, n)->map, "-####|##--#|#(x+#|#####");
    }
}

static void
test_texts (void)
{
  static const char *const cases[][2] = {
    { "[b]Caf&eacute;[/b]\n[code]" INDENTED "[/code]", "Café" },
    { "[b]Bold[/b]\n\n" BOARD, "[b]Bold[/b]" },
    { "<h1>A &lt;b&gt; &amp; c</h1><pre>" BOARD "</pre>", "A <b> & c" },
    { "<h1>&Scaron;ach &euro;</h1><pre>" BOARD "</pre>", "Šach €" },
    { "[b]&Scaron;ach[/b]\n[code]" INDENTED "[/code]", "Šach" },
    { "P1\n" BOARD, "P1" },
    { "第１关（上）\n＃＃＃＃＃\n＃＠＄．＃\n＃＃＃＃＃\n", "第１关（上）" },
    { "%% One\n" BOARD, "One" },
    { "// One\n" BOARD, "One" },
    { "Easy: One\n" BOARD "Hard: Two\n" BOARD, "Easy: One" },
    { "Set: Mine\n" BOARD "Rank: 1\n" BOARD "Rank: 2\n", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BwLoaded) loaded = load_text (cases[i][0], "a.txt");

      g_assert_cmpstr (text_of (loaded, 0, BW_TEXT_TITLE), ==, cases[i][1]);
    }
}

static void
test_only_the_wrapping_comes_off (void)
{
  static const char *const notes[] = {
    "Press [b] or <u>; a &amp; b",     "[b]Bold[/b] and `code`",
    "[spoiler]\nA hint\n[/spoiler]",   "One<br>two",
    "[quote]He said so[/quote] &lt;3",
  };
  static const char *const wrappings[][2] = {
    { "[code]\n", "[/code]\n" },
    { "[code]", "[/code]\n" },
    { "```\n", "```\n" },
    { "<pre>\n", "</pre>\n" },
    { "[quote]\n[size=3]\n", "[/size]\n[/quote]\n" },
  };
  g_autoptr (BwLoaded) sample = load_path (sample_path ("safety/tags-in-notes.sok"));

  g_assert_cmpstr (text_of (sample, 0, BW_TEXT_NOTES), ==,
                   "Comment:\nPress [b] or <u>; a &amp; b\nComment-End:");
  g_assert_cmpstr (text_of (sample, 1, BW_TEXT_TITLE), ==, "Two");
  for (gsize i = 0; i < G_N_ELEMENTS (notes) * G_N_ELEMENTS (wrappings); i++)
    {
      const char *note = notes[i % G_N_ELEMENTS (notes)];
      const char *const *wrapping = wrappings[i / G_N_ELEMENTS (notes)];
      g_autofree char *text =
          g_strdup_printf (BOARD "Title: <i>One</i> &amp;\n%s\nRank: 1\n\n%s" BOARD
                                 "%sTitle: [u]Two[/u]\n%s\nRank: 2\n",
                           note, wrapping[0], wrapping[1], note);
      g_autoptr (BwLoaded) loaded = load_text (text, "a.sok");

      g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 2);
      g_assert_cmpstr (text_of (loaded, 0, BW_TEXT_TITLE), ==, "<i>One</i> &amp;");
      g_assert_cmpstr (text_of (loaded, 1, BW_TEXT_TITLE), ==, "[u]Two[/u]");
      for (guint n = 0; n < 2; n++)
        {
          g_autofree char *expected = g_strdup_printf ("%s\nRank: %u", note, n + 1);

          g_assert_cmpstr (text_of (loaded, n, BW_TEXT_NOTES), ==, expected);
        }
    }
}

static void
test_wrapping_around_several_levels (void)
{
  g_autoptr (BwLoaded) loaded =
      load_text ("[code]; One\n" BOARD "\n; [b]Two\n" BOARD "[/code]\nRank: &lt;1\n", "a.txt");

  g_assert_cmpstr (text_of (loaded, 0, BW_TEXT_TITLE), ==, "One");
  g_assert_cmpstr (text_of (loaded, 1, BW_TEXT_TITLE), ==, "[b]Two");
  g_assert_cmpstr (text_of (loaded, 1, BW_TEXT_NOTES), ==, "Rank: &lt;1");
}

static void
test_moves_after_key (void)
{
  g_autoptr (BwLoaded) loaded = load_text (
      BOARD "Rank: dull\n; Moves = R\nAuthor: Ada\nBest (moves: 1) solution: r\nEnd\n", "a.sok");
  const BwLevel *level = bw_collection_get (loaded->collection, 0);

  g_assert_cmpuint (level->n_solutions, ==, 2);
  g_assert_true (level->solutions[0].solves && level->solutions[1].solves);
  g_assert_cmpstr (text_of (loaded, 0, BW_TEXT_AUTHOR), ==, "Ada");
  g_assert_cmpstr (text_of (loaded, 0, BW_TEXT_NOTES), ==, "Rank: dull\nEnd");
}

static void
test_damage_has_the_files_line (void)
{
  static const char *const texts[] = {
    "[code]" INDENTED "[/code]\n[code]#####\n#@$?#\n#####[/code]",
    "<html>\n<h1>A</h1><p>#####<br>#@$.#<br>#####\n\n<p>\n#####<br>\n#@$?#<br>\n#####",
    "<pre>" BOARD "\n#####\n#@$.#&#\n#####</pre>",
    "<p>#####<br>#@$.#<br>#####</p>\n<!--\n\n--><pre>\n#####\n#@$?#\n#####</pre>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (BwLoaded) loaded = load_text (texts[i], "a");

      g_assert_cmpuint (loaded->skipped, ==, 1);
      assert_contains ((const char *) loaded->warnings->pdata[0], "a: line 6");
    }
}

static void
assert_refused (const char *data, gsize size, BwError code, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (bw_load_data (data, size, "a.txt", NULL, &error));
  g_assert_error (error, BW_ERROR, (int) code);
  assert_contains (error->message, cause);
}

#define BYTES(text) text, sizeof (text) - 1

static void
test_refusals (void)
{
  static const char *const samples[][2] = {
    { "hexagons.txt", "another game" }, { "other-game.sok", "another game" },
    { "packed.zip", "archive" },        { "ampersand.txt", "Import" },
    { "letters.txt", "Import" },        { "puzzlescript.txt", "Import" },
    { "chat.txt", "Import" },           { "rows.xml", "Import" },
  };
  char tar[512] = "levels.txt";

  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (load_sample (samples[i][0], &error));
      assert_contains (error->message, samples[i][1]);
    }
  g_strlcpy (tar + 257, "ustar", 6);
  assert_refused (tar, sizeof tar, BW_ERROR_ENCODING, "archive (application/x-tar)");
  assert_refused (BYTES ("\x1f\x8b\x08\0"), BW_ERROR_ENCODING, "archive");
  assert_refused (BYTES ("BZh91AY&SY\x93\x11"), BW_ERROR_ENCODING, "archive");
  assert_refused (BYTES ("\3757zXZ\0"), BW_ERROR_ENCODING, "archive");
  assert_refused (BYTES ("GIF89a\1\0\1\0"), BW_ERROR_ENCODING, "Save it as PNG");
  assert_refused (BYTES ("\x89PNG\r\n\x1a\n\0"), BW_ERROR_FOREIGN, "picture");
  assert_refused (BYTES ("; Type = hexoban\n" BOARD), BW_ERROR_OTHER_GAME, "Hexoban");
  assert_refused (BYTES ("#####\n#@$?#\n#####\n"), BW_ERROR_DAMAGED, "line 2");
  assert_refused (BYTES (BOARD "\n#####\n#@$!#\n#####\n\n#####\n#!$@#\n#####\n"), BW_ERROR_FOREIGN,
                  "Import");
  assert_refused (BYTES (".######\n.#....#\n.#XOM.#\n.#OX..#\n.#....#\n.######\n"),
                  BW_ERROR_FOREIGN, "Import");
}

/* Its cells lie as a hexagonal board's do, but its walls hold the man. */
static void
test_diamond_is_no_hexagon (void)
{
  g_autoptr (BwLoaded) loaded =
      load_text ("   #\n  # #\n # . #\n# $ @ #\n #   #\n  # #\n   #\n", "a.xsb");

  g_assert_cmpuint (loaded->skipped, ==, 0);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/wrappings/samples", test_samples);
  g_test_add_func ("/wrappings/angle-in-attribute", test_angle_in_attribute);
  g_test_add_func ("/wrappings/forms", test_wrappings);
  g_test_add_func ("/wrappings/texts", test_texts);
  g_test_add_func ("/wrappings/moves-after-key", test_moves_after_key);
  g_test_add_func ("/wrappings/damage-has-the-files-line", test_damage_has_the_files_line);
  g_test_add_func ("/wrappings/refusals", test_refusals);
  g_test_add_func ("/wrappings/diamond-is-no-hexagon", test_diamond_is_no_hexagon);
  g_test_add_func ("/formats/wrappings/only-the-wrapping-comes-off",
                   test_only_the_wrapping_comes_off);
  g_test_add_func ("/formats/wrappings/around-several-levels", test_wrapping_around_several_levels);
  return g_test_run ();
}
