/* What a default export gives away, and what it changes so that other programs can read it. */
#include "core/play.h"
#include "core/tester.h"
#include "export/content.h"
#include "export/noted-solutions.h"
#include "support/support.h"

enum
{
  ROUNDS = 25
};

static const char rows[] = "########|#------#|#-(x---#|#----+-#|#------#|########";

#define PICK(rand, array) (array)[g_rand_int_range (rand, 0, G_N_ELEMENTS (array))]

static BwExportContent *
content_of (const BwCollection *collection, const BwExportChoice *choice)
{
  return bw_export_content_new (choice, collection,
                                bw_indices_new (0, bw_collection_size (collection)));
}

/* All the files of the export, one after another. */
static GString *
export_all (const BwCollection *collection, const BwExportChoice *choice)
{
  g_autoptr (BwExportContent) content = content_of (collection, choice);
  g_autoptr (GPtrArray) files = bw_export_choice_has_several_files (choice)
                                    ? bw_export_content_files (content, "a.x", NULL, NULL)
                                    : bw_export_files_new ();
  GString *all = g_string_new (NULL);

  if (files->len == 0)
    bw_export_files_add (files,
                         (BwExportFile){ NULL, bw_export_content_bytes (content, NULL, NULL) });
  for (guint i = 0; i < files->len; i++)
    {
      GBytes *bytes = ((BwExportFile *) files->pdata[i])->bytes;

      g_string_append_len (all, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
    }
  return all;
}

static gboolean
has (const GString *bytes, const char *mark)
{
  return memmem (bytes->str, bytes->len, mark, strlen (mark)) != NULL;
}

static char *
dup_remarks (const BwCollection *collection, const BwExportChoice *choice)
{
  g_autoptr (BwExportContent) content = content_of (collection, choice);
  g_auto (GStrv) remarks = bw_export_content_dup_remarks (content);

  return g_strjoinv ("\n", remarks);
}

/* Each has the mark 4711. */
static const char *const noted_solutions[] = {
  "Solution: 1-3r1,6-2l4711",
  "solution=4711",
  "; Solution (moves: 5): up, then 4711",
  "Best solution 5/3: 4711",
  "Solution/Moves 5/3\n4711",
  "Solution:\n\n4711\nand 4711",
  "Easy. Solution: 4711",
  "SOLUTION : →→↑→↓ 4711",
  "Lösung: 4711",
  "解法：右右上右下 4711",
  "Moves: 2r u 4711",
  "Try RRurD, or 4711",
  "uuddllrrRR\n4711",
  "[spoiler]Solution: 4711[/spoiler]",
};

static void
plant_in_texts (GRand *rand, BwTexts *texts, gboolean is_level)
{
  const char *solution = PICK (rand, noted_solutions);
  /* Only a level can tell that a few letters solve it. */
  g_autofree char *text = g_strconcat (
      "Public words\n", !is_level && strstr (solution, "RRurD") ? "" : solution, "\nRank: 3", NULL);

  bw_texts_set (texts, g_rand_int_range (rand, 0, 4) ? BW_TEXT_NOTES : BW_TEXT_COMMENTS, text);
}

/* Testers' fields have the mark Zed, and their moves "udud". Those of the designer have "lrlr". */
static BwCollection *
plant_marks (GRand *rand)
{
  static const char *const games[] = { "Solution\nududRRurD\n", "Snapshot\nududR\n", "" };
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  for (int i = g_rand_int_range (rand, 1, 4); i > 0; i--)
    {
      BwLevel *level = level_from (rows);
      g_autofree char *report = g_strconcat ("Report: Boxwright playtest\n\n########\n#      #\n# "
                                             "@$   #\n#    . #\n#      #\n########\n"
                                             "Level: 1\nTime: 9:58:59\nZed says\n:: Zed thinks\n\n",
                                             PICK (rand, games), "\nZed adds\n", NULL);
      g_autoptr (BwLoaded) played = load_text (report, "report.sok");
      g_auto (BwSolution) game =
          bw_tester_game_make (bw_collection_get (played->collection, 0), "Zed",
                               g_rand_boolean (rand) ? "#@$.#\n" : NULL);
      g_auto (BwSolution) own = bw_solution_make (BW_ROLE_SOLUTION, NULL, "lrlrlrRRurD");

      plant_in_texts (rand, &level->texts, TRUE);
      bw_level_add_solution (level, &game);
      bw_level_add_solution (level, &own);
      g_ptr_array_add (levels, level);
    }

  BwCollection *collection = bw_collection_new (levels);

  plant_in_texts (rand, &collection->texts, FALSE);
  return collection;
}

static void
check_export (const BwCollection *collection, const BwExportChoice *choice)
{
  g_autoptr (GString) bytes = export_all (collection, choice);
  g_autofree char *remarks = dup_remarks (collection, choice);
  gboolean is_project = choice->format == &bw_format_boxw;
  gboolean has_solutions = !(choice->strip & BW_STRIP_SOLUTIONS);
  gboolean holds_moves = is_project || (bw_export_choice_options (choice) & BW_OPTION_TESTERS);
  static const char *const of_testers[] = { "Zed", "9:58:59", "udud", "Boxwright playtest\nL" };

  for (gsize i = 0; !(is_project && has_solutions) && i < G_N_ELEMENTS (of_testers); i++)
    g_assert_false (has (bytes, of_testers[i]));
  if (!is_project && !choice->picture)
    assert_contains (remarks, "Playtesters’ games");
  g_assert_cmpint (has (bytes, "lrlrlr"), ==, has_solutions && (holds_moves || choice->is_page));
  if (!has_solutions || !holds_moves)
    g_assert_false (has (bytes, "4711"));
}

static void
test_marks_stay_out (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (21);

  for (int round = 0; round < ROUNDS; round++)
    {
      g_autoptr (BwCollection) collection = plant_marks (rand);
      BwExportChoice each = { 0 };

      for (guint format = 0; bw_export_choice_set_format (&each, format); format++)
        {
          g_autofree char *settings =
              g_strconcat ("format=", bw_export_choice_extension (&each), NULL);
          BwExportChoice choice = bw_export_choice_from_text (settings);

          /* Pictures hold no text but titles, and take long. A Tiled map has properties. */
          if (choice.picture && !choice.picture->make_files)
            continue;
          g_test_message ("Round %d, %s", round, settings);
          choice.tile_size = 1;
          check_export (collection, &choice);
          choice.per_level = g_rand_boolean (rand);
          choice.strip = g_rand_int_range (rand, 0, 8);
          check_export (collection, &choice);
        }
    }
}

static void
test_each_notation (void)
{
  static const char *const harmless[] = {
    "Find the shortest solution.",
    "Resolution: 800",
    "Moves: 120",
    "Pushes: lots",
    "A dull, red and rural lull",
    "Press R to restart",
    "Hint: left first",
    "Made in 2019 (12 boxes)",
  };
  g_autoptr (BwLevel) level = level_from (rows);

  for (gsize i = 0; i < G_N_ELEMENTS (noted_solutions); i++)
    {
      g_auto (BwTexts) texts = { 0 };
      g_autofree char *notes = g_strconcat ("Before\n", noted_solutions[i], "\nRank: 3", NULL);

      bw_texts_set (&texts, BW_TEXT_NOTES, notes);
      g_assert_true (bw_texts_remove_solutions (&texts, level));
      g_assert_cmpstr (bw_texts_get (&texts, BW_TEXT_NOTES), ==, "Before\nRank: 3");
    }
  for (gsize i = 0; i < G_N_ELEMENTS (harmless); i++)
    {
      g_auto (BwTexts) texts = { 0 };

      g_test_message ("%s", harmless[i]);
      bw_texts_set (&texts, BW_TEXT_NOTES, harmless[i]);
      bw_texts_set (&texts, BW_TEXT_TITLE, "Solution: Part 2");
      g_assert_false (bw_texts_remove_solutions (&texts, level));
    }
}

static void
test_samples (void)
{
  g_autoptr (BwLoaded) element = load_path (sample_path ("safety/solution-element.slc"));
  g_autoptr (BwLoaded) tested = load_path (sample_path ("safety/tester.boxw"));
  g_autoptr (BwLoaded) report = load_path (sample_path ("safety/report-for-a.sok"));
  g_autoptr (GString) page = export_all (element->collection, &(BwExportChoice){ .is_page = TRUE });
  g_autoptr (GString) bare_page = export_all (
      tested->collection, &(BwExportChoice){ .is_page = TRUE, .strip = BW_STRIP_NOTES });
  g_autoptr (GString) boards = export_all (report->collection, &(BwExportChoice){ &bw_format_sok });

  g_assert_false (has (page, "dRRR"));
  g_assert_true (has (bare_page, "\"rldRRR\""));
  g_assert_false (has (boards, "Ann") || has (boards, "Time") || has (boards, "DDLddr"));

  /* A project without notes still tells a tester's game from the designer's solution. */
  g_autoptr (GString) project = export_all (
      tested->collection, &(BwExportChoice){ &bw_format_boxw, .strip = BW_STRIP_NOTES });
  g_autoptr (BwLoaded) again = load_text (project->str, "a.boxw");

  g_assert_cmpstr (bw_level_intended_solution (bw_collection_get (again->collection, 0))->lurd, ==,
                   "rldRRR");
}

static void
test_animation_is_the_designers (void)
{
  g_autoptr (BwLoaded) tested = load_path (sample_path ("safety/tester.boxw"));
  g_autoptr (BwCollection) own = bw_collection_strip (tested->collection, BW_STRIP_TESTERS, NULL);
  BwExportChoice gif = { .picture = bw_picture_format_by_name ("gif"), .tile_size = 4 };
  g_autoptr (GString) with = export_all (tested->collection, &gif);
  g_autoptr (GString) without = export_all (own, &gif);

  g_assert_true (g_string_equal (with, without));
}

static void
test_one_author_line (void)
{
  g_autoptr (BwLoaded) tested = load_path (sample_path ("safety/tester.boxw"));
  g_autoptr (GString) text =
      export_all (tested->collection, &(BwExportChoice){ &bw_format_sok, .with_testers = TRUE });

  g_assert_true (g_str_has_prefix (g_strrstr (text->str, "Author:"), "Author: Ada"));

  /* Released versions wrote that key for a solution's author too. */
  for (int is_released = 0; is_released < 2; is_released++)
    {
      g_autoptr (BwLoaded) again = load_text (text->str, "a.sok");

      g_assert_true (bw_collection_equal (again->collection, tested->collection));
      g_assert_cmpuint (g_string_replace (text, "Played by:", "Author:", 0), ==, !is_released);
    }
}

static void
test_open_edge (void)
{
  g_autoptr (BwLoaded) loaded = load_path (sample_path ("safety/open-edge.boxw"));
  const BwFormat *formats[] = { &bw_format_sok, &bw_format_xsb, &bw_format_slc, &bw_format_bxa };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (GString) text = export_all (loaded->collection, &(BwExportChoice){ formats[i] });
      g_autofree char *remarks = dup_remarks (loaded->collection, &(BwExportChoice){ formats[i] });
      g_autoptr (BwLoaded) exported = load_text (text->str, "a");
      g_autoptr (BwCollection) saved = through (loaded->collection, formats[i]);
      gboolean is_enclosed = formats[i] != &bw_format_bxa;

      assert_map (bw_collection_get (exported->collection, 0)->map,
                  is_enclosed ? "#######|#(-x-+#|#######" : "#####|(-x-+|#####");
      g_assert_cmpint (strstr (remarks, "gets walls") != NULL, ==, is_enclosed);
      assert_map (bw_collection_get (saved, 0)->map, "#####|(-x-+|#####");
    }
}

static void
test_enclosing_leaves_play_alone (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int round = 0; round < 300; round++)
    {
      g_autoptr (BwMap) map = random_map (rand, 7);
      g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, map);
      g_autoptr (BwCollection) collection = bw_collection_new_single (level);
      g_autoptr (GString) text = export_all (collection, &(BwExportChoice){ &bw_format_sok });
      g_autoptr (BwLoaded) loaded = load_text (text->str, "a.sok");
      const BwLevel *exported = bw_collection_get (loaded->collection, 0);
      g_autoptr (BwCheckResult) report = bw_box_kind.check (exported);
      g_autoptr (BwPlay) before = bw_play_new (level, FALSE, NULL);
      g_autoptr (BwPlay) after = bw_play_new (exported, FALSE, NULL);

      g_assert_null (bw_problems_find (report->problems, "open-edge"));
      for (int move = 0; move < 40; move++)
        {
          BwDirection direction = g_rand_int_range (rand, 0, BW_N_DIRECTIONS);

          bw_play_arrow (before, direction);
          bw_play_arrow (after, direction);
          g_assert_cmpstr (after->tally, ==, before->tally);
          g_assert_cmpint (after->won, ==, before->won);
        }
    }
}

static void
test_no_formula_in_csv (void)
{
  static const char *const refused[] = {
    "=1+1", "=", "+A1", "-1+1", "@SUM(1)", " =1", "\t+1", "＝1"
  };
  static const char *const taken[] = { "+", "-", "@", "-1", "a=b" };
  g_autoptr (BwCollection) collection = collection_from (rows);

  for (gsize i = 0; i < G_N_ELEMENTS (refused) + G_N_ELEMENTS (taken); i++)
    {
      gboolean is_taken = i >= G_N_ELEMENTS (refused);
      BwLegend legend = { 0 };

      g_strlcpy (legend.symbols[BW_WALL], is_taken ? taken[i - G_N_ELEMENTS (refused)] : refused[i],
                 BW_SYMBOL_SIZE);

      g_autoptr (GBytes) bytes =
          bw_game_export (bw_game_format_by_name ("csv"), collection, &legend, NULL, NULL);

      g_assert_cmpint (bytes != NULL, ==, is_taken);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/export/privacy/marks-stay-out", test_marks_stay_out);
  g_test_add_func ("/export/privacy/each-notation", test_each_notation);
  g_test_add_func ("/export/privacy/samples", test_samples);
  g_test_add_func ("/export/privacy/animation-is-the-designers", test_animation_is_the_designers);
  g_test_add_func ("/export/privacy/one-author-line", test_one_author_line);
  g_test_add_func ("/export/privacy/open-edge", test_open_edge);
  g_test_add_func ("/export/privacy/enclosing-leaves-play-alone", test_enclosing_leaves_play_alone);
  g_test_add_func ("/export/privacy/no-formula-in-csv", test_no_formula_in_csv);
  return g_test_run ();
}
