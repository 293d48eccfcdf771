#include "support/support.h"

static void
assert_holds (const BwCollection *collection, const GPtrArray *levels)
{
  g_autoptr (GPtrArray) flat = bw_collection_dup_levels (collection);

  g_assert_cmpuint (bw_collection_size (collection), ==, levels->len);
  for (guint i = 0; i < levels->len; i++)
    {
      g_assert_true (bw_collection_get (collection, i) == levels->pdata[i]);
      g_assert_true (flat->pdata[i] == levels->pdata[i]);
    }
}

static BwCollection *
change_both (GRand *rand, const BwCollection *collection, GPtrArray *model)
{
  guint at = g_rand_int_range (rand, 0, (int) model->len);
  guint to = g_rand_int_range (rand, 0, (int) model->len);
  g_autoptr (GArray) indices = bw_indices_new (at, 1);
  g_autoptr (GPtrArray) fresh = bw_levels_new ();

  g_ptr_array_add (fresh, level_from ("("));
  switch (model->len > 1 ? g_rand_int_range (rand, 0, 5) : 4)
    {
    case 0:
      g_ptr_array_remove_index (model, at);
      return bw_collection_remove (collection, indices);
    case 1:
      g_ptr_array_insert (model, (int) to, g_ptr_array_steal_index (model, at));
      return bw_collection_move (collection, indices, to);
    case 2:
      bw_level_unref (model->pdata[at]);
      model->pdata[at] = bw_level_ref (fresh->pdata[0]);
      return bw_collection_replace (collection, at, fresh->pdata[0]);
    default:
      g_ptr_array_insert (model, (int) at, bw_level_ref (fresh->pdata[0]));
      return bw_collection_insert (collection, at, fresh, NULL);
    }
}

static void
test_against_an_array (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (BwCollection) collection = collection_from ("(");
  g_autoptr (GPtrArray) model = bw_collection_dup_levels (collection);

  for (int i = 0; i < 1500; i++)
    {
      g_autoptr (BwCollection) old = collection;
      g_autoptr (GPtrArray) old_model = bw_collection_dup_levels (old);

      collection = change_both (rand, old, model);
      assert_holds (collection, model);
      assert_holds (old, old_model);
    }
}

/* Each level goes to the front: an unbalanced tree would overflow the stack. */
static void
test_stays_balanced (void)
{
  g_autoptr (BwCollection) collection = collection_from ("(");
  g_autoptr (GPtrArray) one = bw_collection_dup_levels (collection);

  for (int i = 1; i < 100000; i++)
    {
      g_autoptr (BwCollection) old = collection;

      collection = bw_collection_insert (old, 0, one, NULL);
    }
  g_assert_cmpuint (bw_collection_size (collection), ==, 100000);
}

static void
test_texts_are_cleaned (void)
{
  g_auto (BwTexts) texts = { 0 };

  bw_texts_set (&texts, BW_TEXT_TITLE, "  two\r\nlines\x01 ");
  bw_texts_set (&texts, BW_TEXT_NOTES, "\n  kept indent  \n\nend\xff\n\n");
  bw_texts_set (&texts, BW_TEXT_AUTHOR, " ");
  g_assert_cmpstr (bw_texts_get (&texts, BW_TEXT_TITLE), ==, "two lines");
  g_assert_cmpstr (bw_texts_get (&texts, BW_TEXT_NOTES), ==, "  kept indent\n\nend\xef\xbf\xbd");
  g_assert_false (bw_texts_has (&texts, BW_TEXT_AUTHOR));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/core/collection/against-an-array", test_against_an_array);
  g_test_add_func ("/core/collection/stays-balanced", test_stays_balanced);
  g_test_add_func ("/core/collection/texts-are-cleaned", test_texts_are_cleaned);
  return g_test_run ();
}
