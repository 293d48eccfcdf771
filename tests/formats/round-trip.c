#include "formats/save.h"
#include "support/support.h"

static void
assert_same_bytes (GBytes *a, GBytes *b)
{
  g_assert_cmpmem (g_bytes_get_data (a, NULL), g_bytes_get_size (a), g_bytes_get_data (b, NULL),
                   g_bytes_get_size (b));
}

static void
assert_converts (const char *from, const BwFormat *format, const char *to)
{
  g_autoptr (BwLoaded) loaded = load_path (sample_path (from));
  g_autoptr (GBytes) made = save_as (loaded->collection, format);
  g_autoptr (GBytes) golden = read_bytes (sample_path (to));

  assert_same_bytes (made, golden);
  g_assert_cmpint (bw_format_losses (format, loaded->collection), ==, BW_LOSS_NONE);
}

static void
test_golden (void)
{
  assert_converts ("golden.bxb", &bw_format_bxa, "golden.bxa");
  assert_converts ("golden.bxa", &bw_format_bxb, "golden.bxb");
}

static BwCollection *
random_collection (GRand *rand)
{
  static const char *const names[] = {
    "", "set", "仓库 二", "<b>&\"]]>", "!#-x", "sixteen bytes ok"
  };
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  for (int i = g_rand_int_range (rand, 1, 5); i > 0; i--)
    {
      g_autoptr (BwMap) map = random_map (rand, 9);
      BwLevel *level = bw_level_new (&bw_box_kind, map);

      if (g_rand_boolean (rand))
        level->record = (BwRecord){ (gint32) g_rand_int (rand), g_rand_int_range (rand, 0, 99),
                                    g_rand_int_range (rand, 0, 256) };
      g_ptr_array_add (levels, level);
    }

  BwCollection *collection = bw_collection_new (levels);

  bw_texts_set (&collection->texts, BW_TEXT_TITLE,
                names[g_rand_int_range (rand, 0, G_N_ELEMENTS (names))]);
  return collection;
}

static void
assert_chains (const BwCollection *original, const BwCollection *current, int length)
{
  const BwFormat *formats[] = { &bw_format_bxa, &bw_format_bxb, &bw_format_boxw };

  g_assert_true (bw_collection_equal (original, current));
  for (gsize i = 0; length > 0 && i < G_N_ELEMENTS (formats); i++)
    {
      g_autoptr (BwCollection) next = through (current, formats[i]);

      assert_chains (original, next, length - 1);
    }
}

static void
test_every_chain (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (4);

  for (int round = 0; round < 100; round++)
    {
      g_autoptr (BwCollection) collection = random_collection (rand);

      assert_chains (collection, collection, 3);
    }
}

static void
test_reserved_bytes (void)
{
  g_autoptr (GByteArray) file = g_bytes_unref_to_array (read_bytes (sample_path ("golden.bxb")));

  file->data[2] = 7;
  file->data[33] |= 0x80;
  file->data[45] = 0xff;

  g_autoptr (GBytes) original = g_bytes_new (file->data, file->len);
  g_autoptr (BwLoaded) loaded = bw_load_data ((char *) file->data, file->len, "a.bxb", NULL, NULL);
  g_autoptr (BwCollection) kept = through (loaded->collection, &bw_format_boxw);
  g_autoptr (GBytes) again = save_as (kept, &bw_format_bxb);

  assert_same_bytes (again, original);
}

static BwCollection *
collection_with_everything (void)
{
  g_autoptr (BwLevel) level = level_from ("%####|#(x+#|#####");
  g_autoptr (BwLevel) draft = level_from ("--|--");
  g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, "best <1>", "R");
  g_auto (BwSolution) stale = bw_solution_make (BW_ROLE_SOLUTION, NULL, "uuu");
  g_auto (BwSolution) position = bw_solution_make (BW_ROLE_POSITION, NULL, "Rl");
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (BwMap) locks = bw_level_dup_locks (level);

  bw_map_set (locks, (BwPoint){ 2, 1 }, 1);
  bw_level_set_locks (level, locks);
  position.redo = 1;
  for (BwText which = 0; which < BW_N_TEXTS; which++)
    bw_texts_set (&level->texts, which, "<b>&\"]]>\n\t#####\n\n'[2]\nlurd");
  bw_level_add_solution (level, &solution);
  bw_level_add_solution (level, &stale);
  bw_level_add_solution (level, &position);
  g_ptr_array_add (levels, level);
  g_ptr_array_add (levels, draft);

  BwCollection *collection = bw_collection_new (levels);

  collection->texts = bw_texts_copy (&level->texts);
  return collection;
}

static void
test_project_holds_everything (void)
{
  g_autoptr (BwCollection) collection = collection_with_everything ();
  g_autoptr (BwCollection) again = through (collection, &bw_format_boxw);
  g_autoptr (GBytes) bytes = save_as (collection, &bw_format_boxw);

  g_assert_true (bw_collection_equal (collection, again));
  g_assert_cmpint (bw_format_losses (&bw_format_boxw, collection), ==, BW_LOSS_NONE);
  assert_valid_project (bytes);
}

static void
test_locks (void)
{
  g_autoptr (BwLoaded) loaded = load_text (
      "<boxwright version='1'><level><row>##</row><row locks='-L'>(x</row><row>+#</row></level>"
      "<level><row locks='--'>(x</row></level></boxwright>",
      "a.boxw");
  g_autoptr (GBytes) bytes = save_as (loaded->collection, &bw_format_boxw);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  assert_contains (text, "<row locks=\"--\">##</row>");
  assert_contains (text, "<row locks=\"-L\">(x</row>");
  assert_contains (text, "<row locks=\"--\">+#</row>");
  assert_contains (text, "<row>(x</row>");
  for (const BwFormat *const *format = bw_formats; *format; format++)
    g_assert_cmpint (bw_format_losses (*format, loaded->collection) & BW_LOSS_LOCKS, ==,
                     *format == &bw_format_boxw ? BW_LOSS_NONE : BW_LOSS_LOCKS);
}

static void
test_losses (void)
{
  g_autoptr (BwCollection) collection = collection_with_everything ();
  g_autoptr (BwCollection) text = through (collection, &bw_format_bxa);
  BwLoss of_both =
      BW_LOSS_TITLES | BW_LOSS_AUTHORS | BW_LOSS_SOLUTION_MOVES | BW_LOSS_POSITIONS | BW_LOSS_LOCKS;
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (bw_format_losses (&bw_format_bxa, collection), ==, of_both);
  g_assert_cmpint (bw_format_losses (&bw_format_bxb, collection), ==,
                   of_both | BW_LOSS_NOTES | BW_LOSS_LONG_NAME);
  g_assert_cmpuint (bw_collection_size (text), ==, 2);
  g_assert_cmpint (bw_collection_get (text, 0)->record.moves, ==, 1);
  g_assert_cmpstr (bw_texts_get (&bw_collection_get (text, 0)->texts, BW_TEXT_NOTES), ==,
                   bw_texts_get (&collection->texts, BW_TEXT_NOTES));
  g_assert_null (bw_save_to_bytes (collection, &bw_format_bxb, NULL, NULL, &error));
  assert_contains (error->message, "Level 2");
}

static void
test_long_name_is_cut_between_characters (void)
{
  g_autoptr (BwCollection) collection = collection_from ("(");

  bw_texts_set (&collection->texts, BW_TEXT_TITLE, "a一二三四五六七八");

  g_autoptr (BwCollection) again = through (collection, &bw_format_bxb);

  g_assert_cmpstr (bw_texts_get (&again->texts, BW_TEXT_TITLE), ==, "a一二三四五六七");
}

static void
test_encoding_of_the_game (void)
{
  g_autoptr (BwLoaded) golden = load_path (sample_path ("golden.bxa"));
  g_autoptr (GBytes) bytes =
      bw_save_to_bytes (golden->collection, &bw_format_bxa, "gb18030", NULL, NULL);
  g_autoptr (BwLoaded) again =
      bw_load_data (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), "a", NULL, NULL);

  g_assert_cmpmem (g_bytes_get_data (bytes, NULL), 9, "!\xca\xbe\xc0\xfd\r\n\r\n", 9);
  g_assert_true (bw_collection_equal (golden->collection, again->collection));
}

static void
test_lenient_bxa (void)
{
  g_autoptr (BwLoaded) loaded = load_text (
      "// mine\n####\n#(x+#\n#####\nSecond one\n#####\n#+x(#\n#####\n[3]\n: a remark\n(x+", "a");

  g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 3);
  assert_map (bw_collection_get (loaded->collection, 0)->map, "####-|#(x+#|#####");
  g_assert_cmpstr (bw_texts_get (&loaded->collection->texts, BW_TEXT_NOTES), ==, "mine");
  g_assert_cmpstr (bw_texts_get (&bw_collection_get (loaded->collection, 2)->texts, BW_TEXT_NOTES),
                   ==, "a remark");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/formats/round-trip/golden", test_golden);
  g_test_add_func ("/formats/round-trip/every-chain", test_every_chain);
  g_test_add_func ("/formats/round-trip/reserved-bytes", test_reserved_bytes);
  g_test_add_func ("/formats/round-trip/project-holds-everything", test_project_holds_everything);
  g_test_add_func ("/formats/round-trip/locks", test_locks);
  g_test_add_func ("/formats/round-trip/losses", test_losses);
  g_test_add_func ("/formats/round-trip/long-name-is-cut-between-characters",
                   test_long_name_is_cut_between_characters);
  g_test_add_func ("/formats/round-trip/encoding-of-the-game", test_encoding_of_the_game);
  g_test_add_func ("/formats/round-trip/lenient-bxa", test_lenient_bxa);
  return g_test_run ();
}
