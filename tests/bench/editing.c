/* What a stroke costs in a large collection, beside a small one, and what its draft costs. */
#include <malloc.h>
#include <math.h>

#include "bench/bench.h"
#include "editor/workspace.h"
#include "formats/replace-file.h"
#include "support/editor.h"

enum
{
  STROKES = 10000,
  DRAFT_LEVELS = 43000,
  DRAFT_EDITS = 20
};

static BwEditor *
editor_with (guint count)
{
  g_autoptr (BwCollection) collection = ordinary_levels (count);
  g_autoptr (BwDocument) document = bw_document_new (collection);
  BwEditor *editor = bw_editor_new (document);

  bw_editor_go_to (editor, count / 2);
  return editor;
}

static void
stroke (BwEditor *editor, BwBlock pen)
{
  bw_editor_set_pen (editor, pen);
  gesture (editor, (BwPoint){ 2, 5 }, (BwPoint){ 9, 5 });
}

static double
time_strokes (BwEditor *editor)
{
  double start = seconds_on (CLOCK_PROCESS_CPUTIME_ID);

  for (int i = 0; i < STROKES; i++)
    {
      stroke (editor, BW_WALL);
      g_assert_cmpuint (count_steps (editor), ==, 1);
      bw_document_jump (bw_editor_document (editor), count_steps (editor) - 1);
    }
  return (seconds_on (CLOCK_PROCESS_CPUTIME_ID) - start) / STROKES;
}

static void
bench_time (void)
{
  g_autoptr (BwEditor) few = editor_with (10);
  g_autoptr (BwEditor) many = editor_with (MANY_LEVELS);
  double small = INFINITY;
  double large = INFINITY;

  for (int run = 0; run < 3; run++)
    {
      small = fmin (small, time_strokes (few));
      large = fmin (large, time_strokes (many));
    }
  g_test_message ("A stroke and its undo: %.1f µs in 10 levels, %.1f µs in 50,000 (%.2f times)",
                  small * 1e6, large * 1e6, large / small);
}

static double
heap_mebibytes (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd) / BW_MEBIBYTE;
}

static void
bench_memory (void)
{
  g_autoptr (BwEditor) editor = editor_with (MANY_LEVELS);
  double before = heap_mebibytes ();

  for (int i = 0; i < STROKES; i++)
    stroke (editor, i % 2 ? BW_LAND : BW_WALL);
  g_assert_cmpuint (count_steps (editor), ==, STROKES);
  g_test_message ("10,000 strokes add %.1f MiB", heap_mebibytes () - before);
}

/* Changes whenever a part of the draft is replaced, or is no longer offered. */
static char *
describe_draft (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "boxwright/recovery", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GString *text = g_string_new (NULL);

  for (const char *name; listing && (name = g_dir_read_name (listing));)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autofree char *etag = bw_file_dup_etag (file);

      if (etag && g_str_has_suffix (name, ".boxw"))
        g_string_append (text, etag);
    }
  return g_string_free (text, FALSE);
}

static gboolean
has_draft_changed (const char *before)
{
  g_autofree char *now = describe_draft ();

  return !g_str_equal (now, before);
}

static void
bench_draft (gconstpointer undoes)
{
  g_autoptr (BwCollection) collection = ordinary_levels (DRAFT_LEVELS);
  BwEditor *editor = bw_workspace_add (collection);
  guint64 before = bytes_written ();
  double longest = 0;

  for (guint i = 0; i < DRAFT_EDITS; i++)
    {
      g_autofree char *draft = describe_draft ();
      double start = seconds_on (CLOCK_MONOTONIC);

      bw_editor_go_to (editor, i * (DRAFT_LEVELS / DRAFT_EDITS));
      if (undoes && i % 2)
        bw_document_jump (bw_editor_document (editor), count_steps (editor) - 1);
      else
        stroke (editor, BW_WALL);
      wait_until (has_draft_changed (draft));
      longest = fmax (longest, seconds_on (CLOCK_MONOTONIC) - start);
    }

  double megabytes = (double) (bytes_written () - before) / 1e6;

  g_test_message ("Twenty edits in 43,000 levels%s write %.1f MB, at most %.2f s after an edit",
                  undoes ? ", every other one an undo," : "", megabytes, longest);
  g_assert_cmpfloat (megabytes, <=, 30);
  bw_document_end (bw_editor_document (editor));
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = use_private_folder ();

  init_tests (&argc, &argv);
  g_test_add_func ("/strokes/time", bench_time);
  g_test_add_func ("/strokes/memory", bench_memory);
  g_test_add_data_func ("/draft/edits", NULL, bench_draft);
  g_test_add_data_func ("/draft/edits-and-undos", "undos", bench_draft);

  int status = g_test_run ();

  remove_folder (folder);
  return status;
}
