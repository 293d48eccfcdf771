/* How many pictures Import reads exactly, and how long it takes. */
#include "bench.h"
#include "render/skin.h"
#include "support/pictures.h"

enum
{
  SHOTS = 400
};

typedef struct
{
  guint count, exact, doubted, slow;
  double sum, worst;
} Tally;

static void
measure (Tally *tally, GBytes *bytes, const BwLevel *level)
{
  double start = seconds_on (CLOCK_PROCESS_CPUTIME_ID);
  g_autoptr (BwImport) import = bw_import_bytes (bytes, "picture", NULL, NULL, NULL, NULL);
  double seconds = seconds_on (CLOCK_PROCESS_CPUTIME_ID) - start;
  gboolean is_exact = is_read_as (import, level->map);

  tally->count++;
  tally->exact += is_exact;
  tally->doubted += !is_exact && (!import || import->guess->doubts->len > 0);
  tally->slow += seconds > 1;
  tally->sum += seconds;
  tally->worst = MAX (tally->worst, seconds);
}

static void
checks (const char *name, Tally tally)
{
  g_test_message ("%s: %u of %u exact, %u refused or misread with a doubt; mean %.2f s, worst %.2f "
                  "s, %u over 1 s",
                  name, tally.exact, tally.count, tally.doubted, tally.sum / tally.count,
                  tally.worst, tally.slow);
}

static void
measure_corpus (void)
{
  g_autoptr (BwLoaded) truth = load_corpus_pictures ();
  Tally tally = { 0 };

  for (guint i = 0; i < bw_collection_size (truth->collection); i++)
    {
      const BwLevel *level = bw_collection_get (truth->collection, i);
      g_autoptr (GBytes) bytes = read_corpus_picture (level);

      measure (&tally, bytes, level);
    }
  checks ("corpus", tally);
}

static void
measure_shots (const char *name, const BwCollection *levels, const BwTheme *themes, guint n_themes)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  Tally tally = { 0 };

  for (guint i = 0; i < SHOTS; i++)
    {
      const BwLevel *level = bw_collection_get (levels, i % bw_collection_size (levels));
      g_autoptr (GBytes) bytes =
          take_shot (rand, level, &themes[i / N_SHOTS % n_themes], i % N_SHOTS);

      measure (&tally, bytes, level);
    }
  checks (name, tally);
}

static void
measure_skins (const BwCollection *levels)
{
  g_autofree char *list_path = corpus_path ("skins/skins.tsv");
  g_autofree char *list = NULL;
  g_autoptr (GPtrArray) skins = g_ptr_array_new_with_free_func ((GDestroyNotify) bw_skin_unref);
  g_autoptr (GArray) themes = g_array_new (FALSE, FALSE, sizeof (BwTheme));

  g_assert_true (g_file_get_contents (list_path, &list, NULL, NULL));

  g_auto (GStrv) lines = g_strsplit (g_strchomp (list), "\n", -1);

  for (char **line = lines + 1; *line; line++)
    {
      g_autofree char *name = g_strdup_printf ("skins/%.*s", (int) strcspn (*line, "\t"), *line);
      g_autofree char *path = corpus_path (name);
      g_autoptr (GBytes) bytes = read_bytes (path);
      BwTheme theme = *bw_theme_get (FALSE, FALSE);

      g_ptr_array_add (skins, bw_skin_new (bytes, name, 0, NULL));
      theme.tiles = skins->pdata[skins->len - 1];
      g_array_append_val (themes, theme);
    }
  measure_shots ("skins", levels, (const BwTheme *) themes->data, themes->len);
}

static void
bench_pictures (void)
{
  if (skip_without_corpus ())
    return;

  g_autofree char *path = corpus_path ("bench/published-more.xsb");
  g_autoptr (BwLoaded) published = load_path (path);
  const BwTheme own[] = { *bw_theme_get (FALSE, FALSE), *bw_theme_get (TRUE, FALSE) };

  measure_corpus ();
  measure_shots ("own art", published->collection, own, G_N_ELEMENTS (own));
  measure_skins (published->collection);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/import/pictures", bench_pictures);
  return g_test_run ();
}
