/* Drives two editors at random through saves, exports, imports, reports and playtests, against a
 * model of the disk and of everything played. Without a question, no file may be replaced that the
 * user did not name or that has changed since we wrote it, and no text or game may vanish from an
 * open document. `-m thorough` runs longer, and `--verbose` names the steps. */
#include <glib/gstdio.h>
#include <utime.h>

#include "core/tester.h"
#include "editor/commands/clipboard.h"
#include "editor/commands/report-match.h"
#include "editor/import/importing.h"
#include "editor/interactions/floating.h"
#include "support/user.h"

enum
{
  SEEDS = 30,
  THOROUGH_SEEDS = 600,
  STEPS = 150,
  WINDOWS = 2
};

/* The model of one open document. */
typedef struct
{
  BwEditor *editor;
  GHashTable *written;  /* from a file's name to its content, as this document last had it */
  GHashTable *imported; /* the names of files that hold more than it took from them */
  GHashTable *texts;    /* the marks that were typed into it, or came with reports */
  GHashTable *games;    /* from a level's id and direction to the moves last played there */
  GArray *exported;     /* the ids of the levels of the last export, if it was of some */
  char *export_name;    /* of that, if it went to one file */
} Window;

static GRand *dice;
static Window windows[WINDOWS];
static Window *front;
static guint marks;
static GHashTable *outcomes; /* that the test has met, so that it cannot pass by missing them */

/* Of the present step. */
static const char *named;      /* in a file dialog */
static gboolean has_agreed;    /* to replace something */
static gboolean wants_testers; /* in the file */
static GHashTable *inodes;     /* by name, at its start; each write makes a new one */

static int
roll (guint sides)
{
  return g_rand_int_range (dice, 0, (int) sides);
}

#define ONE_OF(...)                                                                                \
  ((const char *[]){ __VA_ARGS__ })[roll (G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))]

static const char *
any_name (void)
{
  return ONE_OF ("a.boxw", "b.boxw", "c.sok", "d.bxa", "maps.grid", "more.grid", "a-1.sok",
                 "a-2.sok");
}

static const char *
path_of (const char *name)
{
  g_autofree char *inner = g_build_filename ("disk", name, NULL);

  return scratch_path (inner);
}

static BwDocument *
document_of (const Window *window)
{
  return bw_editor_document (window->editor);
}

static GHashTable *
table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static void
meet (const char *outcome)
{
  g_hash_table_add (outcomes, (char *) outcome);
}

/* From each file's name to its content. */
static GHashTable *
read_disk (void)
{
  GHashTable *files = table_new ();
  g_autoptr (GDir) listing = g_dir_open (path_of ("."), 0, NULL);

  for (const char *name; (name = g_dir_read_name (listing));)
    {
      char *text = NULL;

      g_assert_true (g_file_get_contents (path_of (name), &text, NULL, NULL));
      g_hash_table_insert (files, g_strdup (name), text);
    }
  return files;
}

static gboolean
is_agreement (const char *id)
{
  return g_str_equal (id, "replace") || g_str_equal (id, "overwrite");
}

static void
answer_all (void)
{
  for (settle (); prompts.head;)
    {
      const Prompt *prompt = prompts.head->data;
      const char *id = prompt->question.responses[roll (4)].id;

      if (prompt->request.action == BW_CHOOSE_FOLDER)
        choose ("", path_of ("."));
      else if (prompt->request.chosen)
        choose ("", roll (8) ? path_of (named = any_name ()) : NULL);
      else if (id)
        {
          has_agreed |= is_agreement (id);
          wants_testers |= g_str_equal (id, "include");
          if (strstr (prompt->text, "Has Changed"))
            meet ("changed export");
          if (strstr (prompt->text, "Replace All"))
            meet ("imported file");
          answer ("", id);
        }
    }
}

static char *
dup_own_name (const Window *window)
{
  GFile *file = bw_document_store (document_of (window))->file;

  return file ? g_file_get_basename (file) : NULL;
}

static void
confirm_import (BwDocument *document, BwImporter *importer)
{
  g_assert_true (bw_importer_confirm (importer));
}

static void
open_window (Window *window, const char *name)
{
  g_autoptr (GHashTable) disk = read_disk ();
  gboolean opens = g_str_has_suffix (name, ".boxw") && g_hash_table_contains (disk, name)
                   && !bw_workspace_find (file_at (path_of (name)));

  *window = (Window){ opens ? open_editor (path_of (name)) : new_editor (), table_new (),
                      table_new (), table_new (), table_new () };
  if (opens)
    g_hash_table_insert (window->written, g_strdup (name),
                         g_strdup (g_hash_table_lookup (disk, name)));
  else
    act (window->editor, "duplicate-level");
  g_signal_connect (window->editor, "import", G_CALLBACK (confirm_import), NULL);
}

static void
clear_window (Window *window)
{
  g_hash_table_unref (window->written);
  g_hash_table_unref (window->imported);
  g_hash_table_unref (window->texts);
  g_hash_table_unref (window->games);
  g_clear_pointer (&window->exported, g_array_unref);
  g_free (window->export_name);
}

static void
go_anywhere (void)
{
  bw_editor_go_to (front->editor, roll (bw_collection_size (bw_editor_collection (front->editor))));
}

static char *
dup_game_key (const BwPlay *play)
{
  return g_strdup_printf ("%u %d", play->level->id, play->reverse);
}

static char *
dup_moves (const BwPlay *play)
{
  return play->klass->dup_moves (play, play->position);
}

/* Whether Undo leads back to `moves`, through other attempts. */
static gboolean
can_undo_to (const char *moves)
{
  BwEditor *editor = front->editor;
  gboolean is_found = FALSE;

  while (!is_found && is_enabled (editor, "undo"))
    {
      act (editor, "undo");

      g_autofree char *now = dup_moves (bw_editor_play (editor));

      is_found = g_str_equal (now, moves);
    }
  return is_found;
}

static void
play (void)
{
  BwEditor *editor = front->editor;

  go_anywhere ();
  bw_playtest_set_active (editor, TRUE);
  bw_playtest_set_reverse (editor, roll (3) == 0);
  if (!bw_editor_play (editor))
    return;

  g_autofree char *key = dup_game_key (bw_editor_play (editor));
  g_autofree char *found = dup_moves (bw_editor_play (editor));
  const char *expected = g_hash_table_lookup (front->games, key);

  if (expected)
    {
      g_assert_cmpstr (found, ==, expected);
      meet ("game taken up");
    }
  for (int i = roll (6); i > 0 && !bw_editor_play (editor)->ending; i--)
    bw_editor_arrow (editor, roll (BW_N_DIRECTIONS));

  g_autofree char *played = dup_moves (bw_editor_play (editor));
  gboolean is_under_way = bw_editor_play (editor)->position > 0;
  gboolean has_ended = bw_editor_play (editor)->ending != NULL;

  if (is_under_way && roll (4) == 0)
    {
      bw_playtest_restart (bw_playtest_of (editor));
      bw_editor_arrow (editor, roll (BW_N_DIRECTIONS));
      g_assert_true (can_undo_to (played));
      meet ("restart undone");
    }
  else if (roll (4) == 0)
    bw_playtest_open (editor, "rRuldr", 0);
  if (has_ended || !is_under_way)
    g_hash_table_remove (front->games, key);
  else
    g_hash_table_insert (front->games, g_steal_pointer (&key), g_steal_pointer (&played));
  bw_playtest_set_active (editor, FALSE);
}

/* A wall or a brick in the corner changes the design, but no move. */
static void
paint (void)
{
  go_anywhere ();
  take_pen (front->editor, roll (2) ? BW_WALL : BW_BRICK);
  click_on (front->editor, (BwPoint){ 0, 0 });
}

static void
type_note (void)
{
  go_anywhere ();

  char *mark = g_strdup_printf ("Note %u.", ++marks);
  g_autofree char *notes = g_strjoin (
      "\n", bw_texts_get (texts_of (front->editor, BW_OF_LEVEL), BW_TEXT_NOTES), mark, NULL);

  bw_command_set_text (front->editor, BW_OF_LEVEL, BW_TEXT_NOTES, notes);
  g_hash_table_insert (front->texts, mark, NULL);
}

static char *
dup_project (const Window *window)
{
  g_autoptr (GBytes) bytes = save_as (bw_editor_collection (window->editor), &bw_format_boxw);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static gboolean
is_missing_from (gpointer mark, gpointer unused, gpointer text)
{
  return !strstr (text, mark);
}

static void
change_levels (void)
{
  BwEditor *editor = front->editor;
  guint count = bw_collection_size (bw_editor_collection (editor));

  go_anywhere ();
  if (count < 3 || (count < 6 && roll (2)))
    act (editor, "duplicate-level");
  else if (roll (2))
    bw_command_drop_levels (editor, roll (count));
  else
    {
      act (editor, "delete-level");

      g_autofree char *project = dup_project (front);

      g_hash_table_foreach_remove (front->texts, is_missing_from, project);
    }
}

static void
copy_across (void)
{
  go_anywhere ();

  g_autofree char *text = bw_copy_levels_text (front->editor, FALSE);

  g_assert_null (strstr (text, "Tester"));
  if (bw_collection_size (bw_editor_collection (windows[0].editor)) < 8)
    bw_command_paste (windows[0].editor, text);
}

static void
send_report (void)
{
  go_anywhere ();

  g_autofree char *board = bw_report_dup_board (bw_editor_level (front->editor));
  char *mark = g_strdup_printf ("Tester says %u.", ++marks);
  g_autofree char *report = g_strdup_printf (
      "Report: Boxwright playtest\nTester: Tester %u\n%s\n\n%sLevel: %u\n\nSnapshot\nrl\n", marks,
      mark, board, bw_editor_index (front->editor) + 1);

  /* The window in front has the level, and so wins any tie. */
  for (int i = 0; i < 2; i++)
    {
      guint steps = count_steps (front->editor);

      bw_command_paste (front->editor, report);
      g_assert_cmpuint (count_steps (front->editor), ==, steps + (i == 0));
    }
  g_hash_table_insert (front->texts, mark, NULL);
}

static void
import (void)
{
  const char *name = ONE_OF ("maps.grid", "more.grid");
  g_autoptr (GHashTable) disk = read_disk ();
  const char *text = g_hash_table_lookup (disk, name);

  if (!text || !strstr (text, "// code")
      || bw_collection_size (bw_editor_collection (front->editor)) > 6)
    return;
  bw_command_import_file (front->editor, file_at (path_of (name)), BW_IMPORT_ADDED);
  g_hash_table_insert (front->imported, g_strdup (name), NULL);
}

static void
save (void)
{
  (roll (3) ? bw_document_save : bw_document_save_as) (document_of (front));
}

static void export(void)
{
  BwExportChoice choice = bw_document_export_choice (bw_editor_document (front->editor));

  go_anywhere ();
  bw_export_choice_follow_name (&choice, ONE_OF (".sok", ".sok", ".bxa", ".grid"));
  choice.picked_only = roll (3) == 0;
  choice.per_level = roll (3) == 0;
  g_clear_pointer (&last_notice, g_free);
  bw_command_export (front->editor, &choice);
  answer_all ();
  g_clear_pointer (&front->exported, g_array_unref);
  g_clear_pointer (&front->export_name, g_free);
  if (!choice.picked_only || choice.per_level || !last_notice
      || !g_str_has_prefix (last_notice, "Exported") || g_str_has_suffix (named, ".grid"))
    return;
  front->exported = g_array_new (FALSE, FALSE, sizeof (guint));
  g_array_append_val (front->exported, bw_editor_level (front->editor)->id);
  front->export_name = g_strdup (named);
}

static void
check_same_level (void)
{
  const BwCollection *collection = bw_editor_collection (front->editor);
  g_autoptr (BwLoaded) loaded = load_path (path_of (front->export_name));
  const BwLevel *found = bw_collection_get (loaded->collection, 0);
  guint index = 0;

  while (bw_collection_get (collection, index)->id != g_array_index (front->exported, guint, 0))
    index++;

  g_autoptr (BwCollection) single =
      bw_collection_new_single (bw_collection_get (collection, index));
  g_autoptr (BwCollection) expected = through (single, loaded->format);

  g_assert_cmpuint (bw_collection_size (loaded->collection), ==, 1);
  g_assert_true (bw_map_equal (found->map, bw_collection_get (expected, 0)->map));
  g_assert_cmpstr (bw_texts_get (&found->texts, BW_TEXT_NOTES), ==,
                   bw_texts_get (&bw_collection_get (expected, 0)->texts, BW_TEXT_NOTES));
  meet ("same level again");
}

static void
export_again (void)
{
  go_anywhere ();
  g_clear_pointer (&last_notice, g_free);
  bw_document_export_again (bw_editor_document (front->editor), NULL);
  answer_all ();
  if (front->exported && last_notice && g_str_has_prefix (last_notice, "Exported"))
    check_same_level ();
}

static void
reopen (void)
{
  bw_document_close (document_of (front));
  answer_all ();
}

static gboolean
is_open (const char *name, const Window *except)
{
  for (const Window *window = windows; window < windows + WINDOWS; window++)
    {
      g_autofree char *own = window != except ? dup_own_name (window) : NULL;

      if (g_strcmp0 (own, name) == 0)
        return TRUE;
    }
  return FALSE;
}

/* `text` is NULL if the file is gone. */
static void
check_write (const char *name, const char *before, const char *text, gboolean is_save,
             const char *saved_name)
{
  gboolean was_ours = before && g_strcmp0 (g_hash_table_lookup (front->written, name), before) == 0;
  gboolean is_own_file = is_save && g_strcmp0 (name, saved_name) == 0;

  g_assert_false (is_open (name, is_save ? front : NULL));
  if (!text)
    {
      g_assert_true (was_ours);
      meet ("stale file");
      return;
    }
  g_assert_true (!before || was_ours || has_agreed || g_strcmp0 (name, named) == 0);
  g_assert_true (!g_hash_table_remove (front->imported, name) || has_agreed || !before
                 || !strstr (before, "// code"));
  if (strstr (text, "Tester") && !strstr (text, "<boxwright"))
    g_assert_true (wants_testers || (is_own_file && !named));
  g_hash_table_insert (front->written, g_strdup (name), g_strdup (text));
}

/* Whether it was written in this step, if only with the bytes that it had. */
static gboolean
has_been_touched (const char *name)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (path_of (name), &status));
  return GPOINTER_TO_SIZE (g_hash_table_lookup (inodes, name)) != status.st_ino;
}

static void
note_inodes (void)
{
  g_autoptr (GDir) listing = g_dir_open (path_of ("."), 0, NULL);
  GStatBuf status;

  for (const char *name; (name = g_dir_read_name (listing));)
    if (g_stat (path_of (name), &status) == 0)
      g_hash_table_insert (inodes, (char *) g_intern_string (name),
                           GSIZE_TO_POINTER (status.st_ino));
}

static void
check_disk (GHashTable *before, gboolean is_save, const char *saved_name)
{
  g_autoptr (GHashTable) after = read_disk ();
  GHashTableIter iter;
  gpointer name = NULL;
  gpointer text = NULL;

  for (g_hash_table_iter_init (&iter, after); g_hash_table_iter_next (&iter, &name, &text);)
    if (g_strcmp0 (g_hash_table_lookup (before, name), text) != 0)
      check_write (name, g_hash_table_lookup (before, name), text, is_save, saved_name);
    else if (has_been_touched (name))
      g_hash_table_insert (front->written, g_strdup (name), g_strdup (text));
  for (g_hash_table_iter_init (&iter, before); g_hash_table_iter_next (&iter, &name, &text);)
    if (!g_hash_table_contains (after, name))
      check_write (name, text, NULL, is_save, saved_name);
}

static void
check_texts (const Window *window)
{
  g_autofree char *project = dup_project (window);

  g_assert_cmpuint (g_hash_table_foreach_remove (window->texts, is_missing_from, project), ==, 0);
}

/* Another program writes one of the files. */
static void
meddle (void)
{
  const char *name = any_name ();
  g_autofree char *text =
      g_str_has_suffix (name, ".grid")
          ? g_strdup_printf ("// code %u\n\nXXXXXXX\nXm c oX\nX     X\nXXXXXXX\n", ++marks)
          : g_strdup_printf (
              "<boxwright version='1'><title>%u</title><level><row>#######</row>"
              "<row>#(-x-+#</row><row>#-----#</row><row>#######</row></level></boxwright>",
              ++marks);

  g_assert_true (g_file_set_contents (path_of (name), text, -1, NULL));
  /* Two writes within one tick of the clock could have one etag. */
  g_utime (path_of (name), &(struct utimbuf){ 0, roll (G_MAXINT) });
}

static void
step (void)
{
  static const struct
  {
    const char *name;
    void (*run) (void);
    int percent;
  } moves[] = {
    { "play", play, 16 },       { "paint", paint, 6 },
    { "type", type_note, 8 },   { "levels", change_levels, 12 },
    { "copy", copy_across, 2 }, { "report", send_report, 4 },
    { "import", import, 4 },    { "save", save, 10 },
    { "export", export, 10 },   { "export again", export_again, 18 },
    { "reopen", reopen, 2 },    { "meddle", meddle, 8 },
  };
  gsize move = 0;

  for (int rest = roll (100); rest >= moves[move].percent; move++)
    rest -= moves[move].percent;
  front = &windows[roll (4) == 0];
  named = NULL;
  has_agreed = wants_testers = FALSE;
  if (g_test_verbose ())
    g_test_message ("%s in window %d", moves[move].name, (int) (front - windows));

  g_autoptr (GHashTable) before = read_disk ();
  g_autofree char *own_name = dup_own_name (front);
  g_autoptr (BwEditor) held = g_object_ref (front->editor);

  note_inodes ();
  moves[move].run ();
  answer_all ();
  if (moves[move].run != meddle)
    check_disk (before, moves[move].run == save || moves[move].run == reopen, own_name);
  if (bw_document_has_ended (document_of (front)))
    {
      clear_window (front);
      open_window (front, ONE_OF ("a.boxw", "b.boxw"));
    }
  for (int i = 0; i < WINDOWS; i++)
    check_texts (&windows[i]);
}

static void
test_nothing_is_lost (void)
{
  static const char *const expected[] = { "changed export", "imported file", "game taken up",
                                          "restart undone", "stale file",    "same level again" };

  dice = g_rand_new ();
  inodes = g_hash_table_new (g_str_hash, g_str_equal);
  outcomes = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint32 seed = 0; seed < (g_test_thorough () ? THOROUGH_SEEDS : SEEDS); seed++)
    {
      g_test_message ("Seed %u", seed);
      g_rand_set_seed (dice, seed);
      g_assert_no_errno (g_mkdir (path_of (""), 0700));
      for (int i = 0; i < 10; i++)
        meddle ();
      open_window (&windows[0], "a.boxw");
      open_window (&windows[1], "b.boxw");
      for (int i = 0; i < STEPS; i++)
        step ();
      for (int i = 0; i < WINDOWS; i++)
        clear_window (&windows[i]);
      end_editors ();
      remove_folder (path_of (""));
    }
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    if (!g_hash_table_contains (outcomes, expected[i]))
      g_error ("“%s” never came about", expected[i]);
  g_hash_table_unref (outcomes);
  g_hash_table_unref (inodes);
  g_rand_free (dice);
}

int
main (int argc, char **argv)
{
  init_user (&argc, &argv);
  add_test ("/document/disk/nothing-is-lost", test_nothing_is_lost);
  return run_tests_and_join_searches ();
}
