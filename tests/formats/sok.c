/* The community's text format, and the forms that every text format takes. */
#include "formats/sok/xsb-board.h"
#include "support/support.h"

#define BOARD "#####\n#@$.#\n#####\n"
#define CELLS "#####|#(x+#|#####"

static const char *const hostile_texts[] = {
  "",
  "plain",
  "#####",
  "#@$.#",
  "3#|#@$.#",
  "rrU",
  "R",
  "12",
  "*",
  "()",
  "[]",
  "Title: x",
  "author: y",
  "Collection: z",
  "Key: text",
  "Game: Hexoban",
  ":: hidden",
  "; remark",
  ";",
  "## Heading",
  "-----",
  "```",
  "> #@$.#",
  "\\",
  "\\#####",
  "\\\\rr",
  "<b>&\"]]>",
  "<?xml",
  "#(x+#",
  "Snapshot 1",
  "Solution",
  "999999999r",
  "#x#",
  "!name",
  "'[1]",
  "Solution:",
  "Solution [x]",
  "Snapshot [Solution]",
  "(next level)",
  "My Solution",
  "]",
  "% x",
  "Solution: R",
  "Played by: x",
  "Game = Trioban",
  "[code]#####",
  "[quote]",
  "a<br>###<br>#@$.#",
  "＃＠＄．＃",
};

static BwCollection *
with_stale_last (const BwCollection *collection)
{
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  for (guint i = 0; i < bw_collection_size (collection); i++)
    {
      const BwLevel *level = bw_collection_get (collection, i);
      BwLevel *sorted = bw_level_copy (level);

      for (guint k = 0, moved = 0; k < level->n_solutions; k++)
        if (bw_solution_is_stale (&level->solutions[k]))
          {
            bw_level_remove_solution (sorted, k - moved++);
            bw_level_add_solution (sorted, &level->solutions[k]);
          }
      g_ptr_array_add (levels, sorted);
    }
  return bw_collection_with_levels (collection, levels);
}

static void
assert_survives (const BwCollection *collection)
{
  const BwFormat *formats[] = { &bw_format_sok, &bw_format_xsb };
  g_autoptr (BwCollection) expected = with_stale_last (collection);

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (BwCollection) again = through (collection, formats[i]);
      g_autoptr (GBytes) bytes = save_as (collection, formats[i]);

      if (!bw_collection_equal (expected, again))
        g_error ("Read back differently:\n%.*s", (int) g_bytes_get_size (bytes),
                 (const char *) g_bytes_get_data (bytes, NULL));
    }
}

static const char *
pick_text (GRand *rand)
{
  return g_rand_boolean (rand)
             ? ""
             : hostile_texts[g_rand_int_range (rand, 0, G_N_ELEMENTS (hostile_texts))];
}

static void
fill_texts (BwTexts *texts, GRand *rand)
{
  const char *lines[] = { pick_text (rand), pick_text (rand), pick_text (rand), NULL };
  g_autofree char *notes = g_strjoinv ("\n", (char **) lines);

  bw_texts_set (texts, BW_TEXT_TITLE, pick_text (rand));
  bw_texts_set (texts, BW_TEXT_AUTHOR, pick_text (rand));
  bw_texts_set (texts, BW_TEXT_NOTES, notes);
  bw_texts_set (texts, BW_TEXT_COMMENTS, g_rand_boolean (rand) ? ":: kept\n::" : "");
}

static void
test_text_stays_text (void)
{
  static const char *const boards[] = { CELLS, CELLS, "###|#-#|###", "(x+", "---", "--|--", "X" };
  static const char *const lines[] = { "R", "lll", "", "[rr]Lu", "[]" };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int round = 0; round < 3000; round++)
    {
      g_autoptr (GPtrArray) levels = bw_levels_new ();

      for (int i = g_rand_int_range (rand, 1, 4); i > 0; i--)
        {
          BwLevel *level = level_from (boards[g_rand_int_range (rand, 0, G_N_ELEMENTS (boards))]);

          fill_texts (&level->texts, rand);
          while (g_rand_boolean (rand))
            {
              const char *line = lines[g_rand_int_range (rand, 0, G_N_ELEMENTS (lines))];
              gboolean is_position = *line == '[' || g_rand_boolean (rand);
              g_auto (BwSolution) solution =
                  bw_solution_make (is_position ? BW_ROLE_POSITION : BW_ROLE_SOLUTION, NULL, line);

              solution.redo = is_position ? g_rand_int_range (rand, 0, (int) strlen (line) + 1) : 0;
              fill_texts (&solution.texts, rand);
              bw_level_add_solution (level, &solution);
            }
          g_ptr_array_add (levels, level);
        }

      g_autoptr (BwCollection) collection = bw_collection_new (levels);

      fill_texts (&collection->texts, rand);
      assert_survives (collection);
    }
}

static void
test_drafts (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int round = 0; round < 2000; round++)
    {
      g_autoptr (BwMap) drawn = random_map (rand, 6);
      g_autoptr (BwMap) map = bw_xsb_reduce_map (drawn);
      g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, map);
      g_autoptr (BwCollection) collection = bw_collection_new_single (level);
      g_autoptr (GString) line = g_string_new (NULL);

      assert_survives (collection);
      bw_xsb_append_board (line, map, TRUE);
      g_string_append (line, "Title:\n");

      g_autoptr (BwLoaded) pasted = load_text (line->str, "Clipboard");

      g_assert_true (bw_collection_equal (pasted->collection, collection));
    }
}

static void
test_board_losses (void)
{
  g_autoptr (BwCollection) bricks = collection_from ("%#####%|%#(x+%%|%#####%");
  g_autoptr (BwCollection) plain = through (bricks, &bw_format_sok);
  g_autoptr (BwCollection) open = collection_from ("---|(x+");

  assert_map (bw_collection_get (plain, 0)->map, "-#####-|-#(x+#-|-#####-");
  g_assert_cmpint (bw_format_losses (&bw_format_sok, bricks), ==, BW_LOSS_BRICKS);
  g_assert_cmpint (bw_format_losses (&bw_format_sok, plain), ==, BW_LOSS_NONE);
  g_assert_cmpint (bw_format_losses (&bw_format_xsb, open), ==, BW_LOSS_EDGE_FLOOR);
}

static void
test_titles (void)
{
  static const char *const texts[] = {
    "One\n\n" BOARD "\nDull\n\n" BOARD,
    ";One\n" BOARD "Solution: r1\n;Dull\n" BOARD,
    "; Set\n\n" BOARD "; One\n\n" BOARD "; Dull\n",
    "; One\n; a remark\n" BOARD "\n; Dull\n'a remark'\n\n" BOARD,
    "Title: One\nAuthor: A\n" BOARD "\nTitle: Dull\n\n" BOARD,
    "Title: Set\n\n; 1\n" BOARD "Title: One\n\n2\n" BOARD "TITLE: Dull\n",
    "# Set\n\n## One\n" BOARD "\nDull\n====\n\n" BOARD,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (BwLoaded) loaded = load_text (texts[i], "titles.txt");

      g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 2);
      g_assert_cmpstr (bw_level_title (bw_collection_get (loaded->collection, 0)), ==, "One");
      g_assert_cmpstr (bw_level_title (bw_collection_get (loaded->collection, 1)), ==, "Dull");
      assert_survives (loaded->collection);
    }
}

static void
test_saved_games (void)
{
  g_autoptr (BwLoaded) loaded =
      load_text (BOARD "\nDud\nr\n\nHalf\nr*2l\n\nSaved game\nr\n\nBack\n[rr]L\n", "games.sok");
  const BwLevel *level = bw_collection_get (loaded->collection, 0);

  g_assert_cmpuint (level->n_solutions, ==, 4);
  g_assert_cmpstr (bw_texts_get (&level->solutions[0].texts, BW_TEXT_TITLE), ==, "Dud");
  g_assert_true (level->solutions[0].solves);
  g_assert_cmpuint (level->solutions[1].redo, ==, 2);
  for (guint i = 0; i < level->n_solutions; i++)
    g_assert_cmpint (level->solutions[i].role, ==, i == 0 ? BW_ROLE_SOLUTION : BW_ROLE_POSITION);
}

static void
test_forms (void)
{
  static const char *const boards[] = { BOARD, "#####\n#(x+#\n#####\n" };
  static const struct
  {
    const char *before, *line_break, *after;
  } forms[] = {
    { "", "\r\n", "" },
    { "", "\r", "" },
    { "", "\r\r\n", "" },
    { "\xef\xbb\xbf", "\n", "\x1a" },
    { "", "  \n", "" },
    { "\t", "\n\t", "" },
    { "\u00a0 ", "\n\u00a0 ", "" },
    { "You wrote:\n> > ", "\n> > ", "\n-- \nme" },
    { "```\n", "\n", "```" },
    { "# Levels\n\n-----\n\n", "\n", "\n*****\n\n#####\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    for (gsize dialect = 0; dialect < G_N_ELEMENTS (boards); dialect++)
      {
        g_autoptr (GString) text = g_string_new (boards[dialect]);

        g_string_replace (text, "\n", forms[i].line_break, 0);
        g_string_prepend (text, forms[i].before);
        g_string_append (text, forms[i].after);

        g_autoptr (BwLoaded) loaded = load_text (text->str, "-");

        g_assert_true ((loaded->format == &bw_format_bxa) == (dialect == 1));
        g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 1);
        assert_map (bw_collection_get (loaded->collection, 0)->map, CELLS);
      }
}

static void
test_format_names (void)
{
  static const char *const cases[][3] = {
    { "5#|#@$.#|5#", "Clipboard", "xsb" },
    { "; 1\n" BOARD, "a.slc", "xsb" },
    { BOARD "Title: 1", "-", "sok" },
    { BOARD "Title: 1", "a.TXT", "xsb" },
    { BOARD, "a.sok", "sok" },
    { BOARD, "a.bxa", "xsb" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (BwLoaded) loaded = load_text (cases[i][0], cases[i][1]);

      g_assert_cmpstr (loaded->format->name, ==, cases[i][2]);
    }
}

static void
test_left_out (void)
{
  g_autoptr (BwLoaded) loaded = load_text (
      BOARD "\nBad\n#####\n#@$?#\n#####\n\nR\n\n" BOARD "Game: Hexoban\n\nLast\n" BOARD, "a.sok");

  g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 2);
  g_assert_cmpuint (bw_collection_get (loaded->collection, 0)->n_solutions, ==, 0);
  g_assert_cmpstr (bw_level_title (bw_collection_get (loaded->collection, 1)), ==, "Last");
  g_assert_cmpuint (loaded->skipped, ==, 2);
  assert_contains ((const char *) g_ptr_array_index (loaded->warnings, 0),
                   "a.sok: line 7, column 4");
  assert_contains ((const char *) g_ptr_array_index (loaded->warnings, 1), "Hexoban");
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (bw_load_data (text, strlen (text), "a.sok", NULL, &error));
  assert_contains (error->message, "a.sok: line");
  assert_contains (error->message, cause);
}

static void
test_refusals (void)
{
  g_autofree char *opening = g_strnfill (33, '(');
  g_autofree char *closing = g_strnfill (33, ')');
  g_autofree char *nested = g_strconcat (BOARD "\n", opening, "r", closing, NULL);
  g_autoptr (GString) many = g_string_new (NULL);

  assert_refused ("Variant: Hexoban\n\n" BOARD, "Hexoban");
  assert_refused ("513#|#@$.#|5#", "512");
  assert_refused ("5#|600(#@$.#|)5#", "512");
  assert_refused (BOARD "\nSolution\n50000001r", "50000000");
  assert_refused (nested, "32");
  for (int i = 0; i < 6; i++)
    g_string_append (many, BOARD "\nSolution\n50000000r\n\n");
  assert_refused (many->str, "256 MiB");
  g_string_truncate (many, 0);
  for (int i = 0; i <= BW_MAX_LEVELS; i++)
    g_string_append (many, "#\n@\n\n");
  assert_refused (many->str, "1000000");
}

static void
test_other_programs_find_moves_and_titles (void)
{
  g_autoptr (BwLoaded) old = load_text (
      "; Key: value\n\n#####\n#@$.#\n#####\n\n;\nL\n\nR\n\nMine\nR\n\nSolution\nR\n\nLater\n*R\n",
      "a.sok");
  g_autoptr (GBytes) bytes = save_as (old->collection, &bw_format_sok);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (text, ==,
                   "#####\n#@$.#\n#####\nTitle: Key: value\n\nSolution:\nR\n\nSolution "
                   "[Mine]\nR\n\nSolution\nR\n\n"
                   "Snapshot [Later]\n*R\n\nSolution, does not solve:\nL\n");
}

static void
test_names_and_floors_for_other_programs (void)
{
  g_autoptr (BwCollection) open = collection_from ("##-###|------|#(x-+#|######");
  g_autoptr (BwCollection) named = bw_collection_with_text (open, BW_TEXT_TITLE, "箱é😀牆");
  g_autoptr (BwCollection) back = through (named, &bw_format_bxb);
  g_autoptr (GBytes) bytes = save_as (open, &bw_format_slc);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_cmpstr (bw_texts_get (&back->texts, BW_TEXT_TITLE), ==, "箱é??");
  g_assert_cmphex (bw_format_losses (&bw_format_bxb, named), ==, BW_LOSS_NAME_CHARACTERS);
  assert_contains (text, "<L>## ###</L>");
  assert_contains (text, "<L>      </L>");
}

static void
test_report_keeps_titles (void)
{
  g_autoptr (BwLoaded) report =
      load_text (BW_REPORT_MARK "\n\n" BOARD "Title: One\nTime: 0:12\n\n" BOARD
                                "Time: 0:05\n\n" BOARD "Title: Three\n",
                 "a.sok");
  const BwFormat *const formats[] = { &bw_format_sok, &bw_format_xsb };

  g_assert_cmpstr (bw_level_title (bw_collection_get (report->collection, 2)), ==, "Three");
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (BwCollection) back = through (report->collection, formats[i]);

      for (guint n = 0; n < 3; n++)
        g_assert_true (bw_texts_equal (&bw_collection_get (back, n)->texts,
                                       &bw_collection_get (report->collection, n)->texts));
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/sok/board-losses", test_board_losses);
  g_test_add_func ("/sok/drafts", test_drafts);
  g_test_add_func ("/sok/format-names", test_format_names);
  g_test_add_func ("/sok/forms", test_forms);
  g_test_add_func ("/sok/left-out", test_left_out);
  g_test_add_func ("/sok/refusals", test_refusals);
  g_test_add_func ("/sok/report-keeps-titles", test_report_keeps_titles);
  g_test_add_func ("/sok/saved-games", test_saved_games);
  g_test_add_func ("/sok/text-stays-text", test_text_stays_text);
  g_test_add_func ("/sok/titles", test_titles);
  g_test_add_func ("/formats/sok/other-programs-find-moves-and-titles",
                   test_other_programs_find_moves_and_titles);
  g_test_add_func ("/formats/sok/names-and-floors-for-other-programs",
                   test_names_and_floors_for_other_programs);
  return g_test_run ();
}
