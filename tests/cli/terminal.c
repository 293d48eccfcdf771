/* The command line on a pseudo-terminal. Each slow run is interrupted once it shows what is looked
 * for, so no test depends on the machine's speed. */
#include <fcntl.h>
#include <gio/gio.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/support.h"

static const char easy[] = "#####\n#@$.#\n#####\n\n";

typedef struct
{
  GSubprocess *process;
  int terminal;
  GString *bytes;
} Session;

/* A shell command in the scratch folder, where $CLI is the program. */
static Session
start (const char *command)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  int terminal = posix_openpt (O_RDWR | O_NOCTTY | O_CLOEXEC);

  g_assert_true (terminal >= 0 && grantpt (terminal) == 0 && unlockpt (terminal) == 0);
  g_subprocess_launcher_take_stdout_fd (launcher, open (ptsname (terminal), O_RDWR | O_NOCTTY));
  g_subprocess_launcher_take_stderr_fd (launcher, open (ptsname (terminal), O_RDWR | O_NOCTTY));
  g_subprocess_launcher_set_cwd (launcher, scratch_path ("."));
  g_subprocess_launcher_setenv (launcher, "TERM", "xterm", TRUE);
  g_subprocess_launcher_setenv (launcher, "CLI", g_getenv ("BW_TEST_CLI"), TRUE);
  return (Session){ g_subprocess_launcher_spawn (launcher, NULL, "/bin/sh", "-c", command, NULL),
                    terminal, g_string_new (NULL) };
}

static gboolean
read_more (const Session *session)
{
  char buffer[4096];
  gssize size = read (session->terminal, buffer, sizeof buffer);

  g_string_append_len (session->bytes, buffer, MAX (size, 0));
  return size > 0;
}

static void
await_text (const Session *session, const char *text)
{
  while (!strstr (session->bytes->str, text))
    if (!read_more (session))
      g_error ("“%s” never came, only “%s”", text, session->bytes->str);
}

/* Returns what stays on the screen. `signal` is sent first, and must be what ends it; or 0. */
static char *
finish (const Session *session, int signal)
{
  g_autoptr (GSubprocess) process = session->process;
  g_autoptr (GString) bytes = session->bytes;
  g_autoptr (GRegex) erased = g_regex_new ("(*LF)[^\n]*\r\033\\[K|\r", 0, 0, NULL);

  if (signal)
    g_subprocess_send_signal (process, signal);
  while (read_more (session))
    continue;
  close (session->terminal);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  if (signal)
    g_assert_cmpint (g_subprocess_get_term_sig (process), ==, signal);
  else
    g_assert_true (g_subprocess_get_successful (process));
  return g_regex_replace_literal (erased, bytes->str, -1, 0, "", 0, NULL);
}

/* `count` levels that no search ends soon, each between two easy ones. */
static void
write_slow_levels (int count)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (easy);
  const int side = 61;

  for (int i = 0; i < count * side * side; i++)
    {
      int x = i % side;
      int y = i / side % side;
      gboolean is_edge = x == 0 || y == 0 || x == side - 1 || y == side - 1;
      gboolean is_spot = x % 2 == 0 && y % 2 == 0;

      g_string_append_c (text, is_edge                            ? '#'
                               : x == 1 && y == 1                 ? '@'
                               : is_spot && x < side / 2          ? '$'
                               : is_spot && x > side / 2          ? '.'
                               : is_spot && g_rand_boolean (rand) ? '#'
                                                                  : ' ');
      if (x == side - 1)
        g_string_append_c (text, '\n');
      if (x == side - 1 && y == side - 1)
        g_string_append_printf (text, "\n%s", easy);
    }
  scratch_file ("slow.xsb", text->str);
}

static void
test_progress_makes_way_for_results (void)
{
  write_slow_levels (1);

  Session session =
      start ("exec \"$CLI\" solve slow.xsb --optimal moves --time-limit 600 --threads 1");

  await_text (&session, "Solving level 2 (2 of 3)… [0:");

  g_autofree char *screen = finish (&session, SIGINT);

  g_assert_true (g_regex_match_simple (
      "^Level 1: [^\n]*\nLevel 2: [^\n]*\n(boxwright-cli: [^\n]*\n)+$", screen, 0, 0));
  g_assert_null (strstr (screen, "Solving"));
}

static void
test_rate_keeps_its_results (void)
{
  write_slow_levels (500);

  Session session = start ("exec \"$CLI\" rate slow.xsb --threads 2 >rated");

  await_text (&session, "Levels rated: ");
  while (strstr (g_strrstr (session.bytes->str, "Levels rated: "), ": 0 of"))
    g_assert_true (read_more (&session));

  g_autofree char *screen = finish (&session, SIGINT);
  g_autofree char *rated = NULL;
  guint count = 0;
  guint64 last = 0;

  g_assert_true (g_file_get_contents (scratch_path ("rated"), &rated, NULL, NULL));
  g_assert_cmpstr (rated, !=, "");
  for (const char *line = rated; *line; line = strchr (line, '\n') + 1, count++)
    {
      guint64 number = g_ascii_strtoull (line + strlen ("Level "), NULL, 10);

      g_assert_cmpuint (number, >, last);
      last = number;
    }

  g_autofree char *summary = g_strdup_printf ("boxwright-cli: Levels rated: %u of 1001\n", count);

  g_assert_cmpstr (screen, ==, summary);
}

static void
test_killed_command_leaves_no_line (void)
{
  write_slow_levels (500);

  Session session = start ("exec \"$CLI\" render slow.xsb slow.pdf");

  await_text (&session, "Drawing about ");

  g_autofree char *screen = finish (&session, SIGTERM);

  g_assert_cmpstr (screen, ==, "");
}

static void
test_no_progress_elsewhere (void)
{
  write_slow_levels (1);

  Session session =
      start ("solve() { \"$CLI\" solve slow.xsb --level 2 --optimal moves --time-limit 1 --threads "
             "1 --json; };"
             "solve 2>errors & (export TERM=dumb; solve); wait; cat errors");

  while (read_more (&session))
    continue;
  assert_contains (session.bytes->str, "\"verdict\":\"unknown\"");
  g_assert_null (strstr (session.bytes->str, "Solving"));
  g_free (finish (&session, 0));
}

/* A command that waits for a pipe shows no progress: the program that feeds it may show its own. */
static void
test_no_progress_while_a_pipe_is_silent (void)
{
  write_slow_levels (1);
  g_assert_no_errno (mkfifo (scratch_path ("pipe"), 0600));

  Session reader = start ("exec \"$CLI\" info pipe >/dev/null");
  /* This returns when the reader has opened the pipe, by which time its clock is running. */
  int feed = open (scratch_path ("pipe"), O_WRONLY | O_CLOEXEC);

  g_assert_no_errno (feed);

  /* A command that starts later, on another terminal, tells when the reader's line is overdue. */
  Session later =
      start ("exec \"$CLI\" solve slow.xsb --level 2 --optimal moves --time-limit 600 --threads 1");

  await_text (&later, "Solving level 2");
  g_free (finish (&later, SIGINT));
  g_assert_cmpint (write (feed, easy, strlen (easy)), ==, strlen (easy));
  close (feed);
  while (read_more (&reader))
    continue;
  g_assert_null (strstr (reader.bytes->str, "Reading… ["));
  g_free (finish (&reader, 0));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/cli/terminal/progress-makes-way-for-results",
                   test_progress_makes_way_for_results);
  g_test_add_func ("/cli/terminal/rate-keeps-its-results", test_rate_keeps_its_results);
  g_test_add_func ("/cli/terminal/killed-command-leaves-no-line",
                   test_killed_command_leaves_no_line);
  g_test_add_func ("/cli/terminal/no-progress-elsewhere", test_no_progress_elsewhere);
  g_test_add_func ("/cli/terminal/no-progress-while-a-pipe-is-silent",
                   test_no_progress_while_a_pipe_is_silent);
  return g_test_run ();
}
