#include <string.h>

#include "support/support.h"

#define HEAD "<SokobanLevels><LevelCollection Copyright=''>"
#define LEVEL "<Level Id='a'><L>#####</L><L>#@$.#</L><L>#####</L></Level>"
#define TAIL "</LevelCollection></SokobanLevels>"

static void
assert_refused (const char *text, BwError code, const char *part)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (bw_load_data (text, strlen (text), "a.slc", NULL, &error));
  g_assert_error (error, BW_ERROR, (int) code);
  assert_contains (error->message, "a.slc: line ");
  assert_contains (error->message, part);
}

static char *
repeat (const char *head, const char *part, guint count, const char *tail)
{
  GString *text = g_string_new (head);

  for (guint i = 0; i < count; i++)
    g_string_append (text, part);
  return g_string_free (g_string_append (text, tail), FALSE);
}

static void
test_texts (void)
{
  g_autoptr (BwLoaded) loaded = load_text (
      "<SokobanLevels><Title>&lt;b>&amp;\"]]&gt;</Title><Description>One <i>of</i> "
      "two</Description>"
      "<Email>a@example.org</Email><Url>https://example.org/</Url><LevelCollection Copyright='Ann'>"
      "<Level Id='&lt;b>&amp;\"]]>' Copyright='Bo' Width='1'><L> ###</L><L>#@$.#</L></Level>" TAIL,
      "a.txt");
  const BwTexts *texts = &loaded->collection->texts;
  const BwLevel *level = bw_collection_get (loaded->collection, 0);
  g_autoptr (BwCollection) again = through (loaded->collection, &bw_format_slc);
  g_autoptr (GBytes) bytes = save_as (loaded->collection, &bw_format_slc);

  g_assert_cmpstr (bw_texts_get (texts, BW_TEXT_TITLE), ==, "<b>&\"]]>");
  g_assert_cmpstr (bw_texts_get (texts, BW_TEXT_AUTHOR), ==, "Ann");
  g_assert_cmpstr (bw_texts_get (texts, BW_TEXT_NOTES), ==,
                   "One of two\nEmail: a@example.org\nUrl: https://example.org/");
  g_assert_cmpstr (bw_level_title (level), ==, "<b>&\"]]>");
  g_assert_cmpstr (bw_texts_get (&level->texts, BW_TEXT_AUTHOR), ==, "Bo");
  assert_map (level->map, "-###-|#(x+#");
  g_assert_true (bw_collection_equal (loaded->collection, again));
  g_assert_cmpint (bw_format_losses (&bw_format_slc, again), ==, BW_LOSS_NONE);
  assert_contains ((const char *) g_bytes_get_data (bytes, NULL),
                   "two</Description>\n  <Email>a@example.org</Email>\n  <Url>https:");
}

static void
test_bad_levels (void)
{
  g_autoptr (BwLoaded) loaded = load_text (
      HEAD LEVEL "\n<Level Id='b'>\n<L>#@?#</L></Level>\n<Level Id='c'/>" LEVEL TAIL, "a.slc");

  g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 2);
  g_assert_cmpuint (loaded->skipped, ==, 2);
  assert_contains ((char *) loaded->warnings->pdata[0], "a.slc: line 3: “?”");
  assert_contains ((char *) loaded->warnings->pdata[1], "a.slc: line 4");
}

static void
test_unknown_element (void)
{
  g_autoptr (BwLoaded) loaded =
      load_text (HEAD "<Level Id='a'><L>#@&#160;#\n</L><Hint>Left</Hint></Level>" TAIL, "a.slc");
  const BwLevel *level = bw_collection_get (loaded->collection, 0);

  assert_map (level->map, "#(-#");
  g_assert_cmpstr (bw_texts_get (&level->texts, BW_TEXT_NOTES), ==, "Hint: Left");
  g_assert_cmpint (bw_format_losses (&bw_format_slc, loaded->collection), ==, BW_LOSS_NOTES);
}

static void
test_entities (void)
{
  const char *dtd = scratch_file ("levels.dtd", "<!ENTITY word 'read'>");
  g_autofree char *external = g_strdup_printf (
      "<!DOCTYPE SokobanLevels [<!ENTITY word SYSTEM '%s'>]>" HEAD "&word;" LEVEL TAIL,
      scratch_file ("word.txt", "read"));
  g_autofree char *uses_dtd =
      g_strdup_printf ("<!DOCTYPE SokobanLevels SYSTEM '%s'>" HEAD "&word;" LEVEL TAIL, dtd);
  g_autofree char *names_dtd = g_strdup_printf (
      "<!DOCTYPE SokobanLevels SYSTEM '%s'>" HEAD LEVEL TAIL, scratch_file ("broken.dtd", "<<<"));
  g_autoptr (BwLoaded) loaded = load_text (names_dtd, "a.slc");

  g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 1);
  assert_refused (external, BW_ERROR_DAMAGED, "entities are not read");
  assert_refused (uses_dtd, BW_ERROR_DAMAGED, "word");
  assert_refused ("<!DOCTYPE SokobanLevels [<!ENTITY a 'b'><!ENTITY c '&a;&a;'>]>" HEAD "&c;" TAIL,
                  BW_ERROR_DAMAGED, "entities are not read");
}

static void
test_limits (void)
{
  g_autofree char *wide = repeat (HEAD "<Level><L>", "#", BW_MAX_SIDE + 1, "</L></Level>" TAIL);
  g_autofree char *tall = repeat (HEAD "<Level>", "<L>#</L>", BW_MAX_SIDE + 1, "</Level>" TAIL);
  g_autofree char *many = repeat (HEAD, "<Level/>", BW_MAX_LEVELS + 1, TAIL);
  g_autofree char *project = repeat ("<boxwright version='1'>", "<level/>", BW_MAX_LEVELS + 1, "");
  g_autofree char *comment = repeat (HEAD "<!--", "<Level/>", BW_MAX_LEVELS + 1, "-->" LEVEL TAIL);
  g_autoptr (BwLoaded) loaded = load_text (comment, "a.slc");

  assert_refused (wide, BW_ERROR_LIMIT, "512");
  assert_refused (tall, BW_ERROR_LIMIT, "512");
  assert_refused (many, BW_ERROR_LIMIT, "1000000");
  assert_refused (project, BW_ERROR_LIMIT, "1000000");
  g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 1);
}

static void
test_padding (void)
{
  g_autofree char *top = repeat ("<Level><L>", "#", BW_MAX_SIDE, "</L>");
  g_autofree char *level = repeat (top, "<L>#</L>", BW_MAX_SIDE - 1, "</Level>");
  g_autofree char *large = repeat (HEAD "<Level/>", level, 80, TAIL);
  g_autofree char *too_large = repeat (HEAD, level, 1025, TAIL);
  g_autoptr (BwLoaded) loaded = load_text (large, "a.slc");

  g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 80);
  g_assert_cmpuint (loaded->warnings->len, ==, 1);
  assert_refused (too_large, BW_ERROR_LIMIT, "256 MiB");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/slc/texts", test_texts);
  g_test_add_func ("/slc/bad-levels", test_bad_levels);
  g_test_add_func ("/slc/unknown-element", test_unknown_element);
  g_test_add_func ("/slc/entities", test_entities);
  g_test_add_func ("/slc/limits", test_limits);
  g_test_add_func ("/slc/padding", test_padding);
  return g_test_run ();
}
