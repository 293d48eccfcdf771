/* The main thread's time for a stroke on a large level, and while nothing happens. */
#include <stdlib.h>

#include "bench/bench.h"
#include "support/driver.h"

enum
{
  SIDE = 200,
  BOXES = 1000,
  STROKES = 100,
  MOTIONS = 8,
  CLICKS = 50,
  GAME_MOVES = 300,
  EVENTS = STROKES * (MOTIONS + 2)
};

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* The canvas's snapshot is made here, so that GTK's painting of the pixels stays out of it. */
static double
time_event (int step, BwPoint at)
{
  double start = seconds_on (CLOCK_THREAD_CPUTIME_ID);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  if (step == 0)
    bw_editor_press (editor, at, BW_BRUSH_PAINT);
  else if (step <= MOTIONS)
    bw_editor_drag (editor, at, FALSE);
  else
    bw_editor_release (editor);
  GTK_WIDGET_GET_CLASS (canvas)->snapshot (GTK_WIDGET (canvas), snapshot);
  gsk_render_node_unref (gtk_snapshot_free_to_node (snapshot));
  return 1000 * (seconds_on (CLOCK_THREAD_CPUTIME_ID) - start);
}

static void
bench_strokes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (BwMap) map = random_puzzle (rand, SIDE, SIDE, BOXES);
  g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, map);
  double times[EVENTS];

  show_level (level);
  for (int zoom = 0; zoom < 4; zoom++)
    {
      int size = bw_canvas_locate_cell (canvas, (BwPoint){ 0, 0 }).width;
      int reach = MAX (2, 200 / size);

      for (int i = 0; i < EVENTS;)
        {
          BwPoint at = { SIDE / 2 + g_rand_int_range (rand, -reach, reach),
                         SIDE / 2 + g_rand_int_range (rand, -reach, reach) };

          bw_editor_set_pen (editor, g_rand_int_range (rand, 0, BW_BOX1));
          for (int step = 0; step < MOTIONS + 2; step++)
            times[i++] = time_event (step, (BwPoint){ at.x + step, at.y });
        }
      qsort (times, EVENTS, sizeof *times, compare);
      g_test_message (
          "Cells of %d pixels: an event takes %.2f ms (median), %.2f ms (99th percentile)", size,
          times[EVENTS / 2], times[EVENTS * 99 / 100]);
      for (int notch = 0; notch < 8; notch++)
        activate ("win.zoom-in");
    }
}

/* With the panels' updates and the frame that follows, which is where a long list costs. */
static double
time_clicks (guint games)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (BwMap) map = random_puzzle (rand, 20, 20, 20);
  g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, map);

  for (guint i = 0; i < games; i++)
    {
      g_autoptr (BwPlay) play = bw_play_new (level, FALSE, NULL);

      while (play->position < GAME_MOVES)
        bw_play_arrow (play, g_rand_int_range (rand, 0, BW_N_DIRECTIONS));

      g_auto (BwSolution) game = bw_play_to_solution (play, BW_ROLE_POSITION);

      bw_texts_set (&game.texts, BW_TEXT_NOTES, BW_REPORT_MARK "\nTime: 0:01:00");
      bw_level_add_solution (level, &game);
    }
  show_level (level);

  double start = seconds_on (CLOCK_THREAD_CPUTIME_ID);

  for (int i = 0; i < CLICKS; i++)
    {
      bw_editor_set_pen (editor, i % 2 ? BW_WALL : BW_BRICK);
      click_on (editor, (BwPoint){ 0, 0 });
      activate ("win.focus-board");
    }
  return 1000 * (seconds_on (CLOCK_THREAD_CPUTIME_ID) - start) / CLICKS;
}

static void
bench_stored_games (void)
{
  double few = time_clicks (0);
  double many = time_clicks (1000);

  g_test_message (
      "A click and its frame take %.1f ms with no stored game, and %.2f times that with 1,000", few,
      many / few);
}

static gboolean
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
  return G_SOURCE_REMOVE;
}

static int
rest (guint milliseconds)
{
  gboolean over = FALSE;
  int wakeups = -1;

  g_timeout_add (milliseconds, set_flag, &over);
  while (!over)
    {
      g_main_context_iteration (NULL, TRUE);
      wakeups++;
    }
  return wakeups;
}

static void
bench_idle (void)
{
  keys ("4 space");
  rest (5000);

  double start = seconds_on (CLOCK_PROCESS_CPUTIME_ID);
  int wakeups = rest (5000);

  g_test_message ("Idle for 5 s: %.2f ms of processor time, %d wake-ups",
                  1000 * (seconds_on (CLOCK_PROCESS_CPUTIME_ID) - start), wakeups);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  add_window_test ("/stroke/large-level", bench_strokes);
  add_window_test ("/stroke/stored-games", bench_stored_games);
  add_window_test ("/stroke/idle", bench_idle);
  return g_test_run ();
}
