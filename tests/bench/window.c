/* How soon the window shows a large collection, and how its views scroll, filter and sort. */
#include <stdlib.h>

#include "app/levels/level-view.h"
#include "bench/bench.h"
#include "support/driver.h"

enum
{
  FRAMES = 200
};

static guint frames;

static void
on_painted (void)
{
  frames++;
}

static void
wait_for_frame (void)
{
  guint before = frames;

  gtk_widget_queue_draw (GTK_WIDGET (window));
  wait_for (frames > before);
}

/* The one in view, or NULL. */
static BwLevelView *
find_view (GtkWidget *widget)
{
  BwLevelView *found = BW_IS_LEVEL_VIEW (widget) ? BW_LEVEL_VIEW (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = gtk_widget_get_mapped (child) ? find_view (child) : NULL;
  return found;
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
scroll (const char *name, double step)
{
  GtkAdjustment *position = gtk_scrolled_window_get_vadjustment (
      bw_level_view_scroller (find_view (GTK_WIDGET (window))));
  double times[FRAMES];

  for (int i = 0; i < FRAMES; i++)
    {
      double start = seconds_on (CLOCK_THREAD_CPUTIME_ID);

      gtk_adjustment_set_value (position, gtk_adjustment_get_value (position) + step);
      wait_for_frame ();
      times[i] = 1000 * (seconds_on (CLOCK_THREAD_CPUTIME_ID) - start);
    }
  g_assert_cmpfloat (gtk_adjustment_get_value (position), >, step * FRAMES / 2);
  qsort (times, FRAMES, sizeof *times, compare);
  g_test_message ("%s: a frame takes %.1f ms (median), %.1f ms (95th percentile), %.1f ms at worst",
                  name, times[FRAMES / 2], times[FRAMES * 95 / 100], times[FRAMES - 1]);
}

static gboolean is_in_force = TRUE; /* the last query */

static void
on_queried (void)
{
  is_in_force = TRUE;
}

static gboolean
has_settled (void)
{
  BwLevelView *view = find_view (GTK_WIDGET (window));
  g_autoptr (GListModel) rows = NULL;

  if (view)
    g_object_get (gtk_scrolled_window_get_child (bw_level_view_scroller (view)), "model", &rows,
                  NULL);
  return is_in_force
         && (!rows
             || g_list_model_get_n_items (rows)
                    == bw_level_selection_count (bw_editor_levels (editor)));
}

/* The longest turn of the main loop, until the outcome is drawn. */
static void
ask (const char *name, BwLevelQuery query)
{
  double start = seconds_on (CLOCK_THREAD_CPUTIME_ID);
  gulong handler = g_signal_connect (bw_editor_levels (editor), "queried", on_queried, NULL);

  is_in_force = FALSE;
  bw_level_selection_set_query (bw_editor_levels (editor), &query);

  double worst = seconds_on (CLOCK_THREAD_CPUTIME_ID) - start;

  for (guint before = frames; !has_settled () || frames == before;)
    {
      double turn = seconds_on (CLOCK_THREAD_CPUTIME_ID);

      before = has_settled () ? before : frames;
      if (has_settled ())
        gtk_widget_queue_draw (bw_window_part (window, "title"));
      g_main_context_iteration (NULL, TRUE);
      worst = MAX (worst, seconds_on (CLOCK_THREAD_CPUTIME_ID) - turn);
    }
  g_signal_handler_disconnect (bw_editor_levels (editor), handler);
  g_test_message ("%s: the longest stall is %.1f ms, of %.0f ms in all", name, 1000 * worst,
                  1000 * (seconds_on (CLOCK_THREAD_CPUTIME_ID) - start));
}

static void
measure_view (const char *name)
{
  g_test_message ("%s", name);
  wait_for (has_settled ());
  wait_for_frame ();
  scroll ("Scrolling 40 pixels a frame", 40);
  scroll ("Jumping 5,000 pixels a frame", 5000);
  ask ("Text", (BwLevelQuery){ "7" });
  ask ("Boxes", (BwLevelQuery){ .ranges[BW_RANGE_BOXES] = { 11, 11 } });
  ask ("Problems", (BwLevelQuery){ .filter = BW_SHOW_PROBLEMS });
  ask ("Verdict", (BwLevelQuery){ .filter = BW_SHOW_UNKNOWN });
  ask ("By title", (BwLevelQuery){ .order = BW_COLUMN_TITLE, .descends = TRUE });
  ask ("By pushes", (BwLevelQuery){ .order = BW_COLUMN_PUSHES });
  ask ("No match", (BwLevelQuery){ "none" });
  ask ("All", (BwLevelQuery){ 0 });
}

static void
bench_window (void)
{
  const char *path = scratch_path ("levels.slc");
  g_autoptr (GFile) file = g_file_new_for_path (path);

  write_levels (path, MANY_LEVELS, &bw_format_slc);
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint", on_painted,
                    NULL);

  double wall = seconds_on (CLOCK_MONOTONIC);
  double all = seconds_on (CLOCK_PROCESS_CPUTIME_ID);
  double own = seconds_on (CLOCK_THREAD_CPUTIME_ID);

  g_application_open (G_APPLICATION (application), &file, 1, "");
  wait_for (bw_collection_size (bw_editor_collection (editor)) == MANY_LEVELS);
  wait_for_frame ();
  g_test_message (
      "Open and drawn after %.3f s of processor time (main thread %.3f s, clock %.3f s)",
      seconds_on (CLOCK_PROCESS_CPUTIME_ID) - all, seconds_on (CLOCK_THREAD_CPUTIME_ID) - own,
      seconds_on (CLOCK_MONOTONIC) - wall);
  measure_view ("The list");
  activate ("win.overview");
  measure_view ("The grid");
  click_text ("Table");
  measure_view ("The table");
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/window/large-collection", bench_window);
  return g_test_run ();
}
