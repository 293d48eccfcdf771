#include "cli/progress.h"

#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/charset.h"

/* In microseconds. The delay keeps quick commands from flashing a line. */
enum
{
  FIRST_DRAW_DELAY = 500000,
  REDRAW_INTERVAL = 200000
};

static const char erase_line[] = "\r\033[K";

/* The mutex guards the variables below. `is_drawn` is atomic, since a signal handler reads it. */
static GMutex mutex;
static GCond ended;
static GThread *ticker;
static gint64 start;
static gboolean has_ended;
static gboolean shares_screen; /* standard output may end up on the terminal */
static gboolean has_printed;   /* something was printed there since the last tick */
static gboolean awaits_bar;
static char *activity; /* the text of the line; NULL while it is hidden */
static BwProgress bar;
static atomic_bool is_drawn;

static void
erase (void)
{
  if (atomic_exchange (&is_drawn, FALSE))
    fputs (erase_line, stderr);
}

static gboolean
is_in_background (void)
{
  pid_t foreground = tcgetpgrp (STDERR_FILENO);

  return foreground > 0 && foreground != getpgrp ();
}

static void
draw (void)
{
  int permille = atomic_load (&bar.permille);
  int seconds = (int) ((g_get_monotonic_time () - start) / G_USEC_PER_SEC);

  if (!activity || (awaits_bar && permille == 0) || is_in_background ())
    return;

  g_autofree char *percent = permille > 0 ? g_strdup_printf (" %d%%", permille / 10) : NULL;

  atomic_store (&is_drawn, TRUE);
  /* Turn the terminal's line wrapping off around the text, since only one row can be erased. */
  fprintf (stderr, "%s\033[?7l%s%s [%d:%02d]\033[?7h", erase_line, activity, percent ? percent : "",
           seconds / 60, seconds % 60);
}

static gpointer
tick (gpointer unused)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  gint64 next = start + FIRST_DRAW_DELAY;

  while (!has_ended)
    {
      if (g_cond_wait_until (&ended, &mutex, next))
        continue;
      /* After a result was printed, skip one redraw and flush instead. A program at the other end
       * of a pipe then gets whole lines, and has time to print them while our line is erased. */
      if (has_printed)
        fflush (stdout);
      else
        draw ();
      has_printed = FALSE;
      next = g_get_monotonic_time () + REDRAW_INTERVAL;
    }
  return NULL;
}

static void
erase_and_die (int number)
{
  if (atomic_load (&is_drawn))
    {
      G_GNUC_UNUSED ssize_t written = write (STDERR_FILENO, erase_line, sizeof erase_line - 1);
    }
  raise (number);
}

/* Makes this signal erase the line before it ends the process, unless it is handled or ignored. */
static void
erase_on_signal (int number)
{
  struct sigaction action = { 0 };

  if (sigaction (number, NULL, &action) == 0 && action.sa_handler == SIG_DFL)
    sigaction (number, &(struct sigaction){ .sa_handler = erase_and_die, .sa_flags = SA_RESETHAND },
               NULL);
}

/* Starts the drawing thread on the first call. Returns FALSE if no progress is to be shown. */
static gboolean
start_ticker (void)
{
  struct stat out = { 0 };

  if (start > 0)
    return ticker != NULL;
  start = g_get_monotonic_time ();
  if (!isatty (STDERR_FILENO) || g_strcmp0 (g_getenv ("TERM"), "dumb") == 0)
    return FALSE;
  shares_screen =
      isatty (STDOUT_FILENO)
      || (fstat (STDOUT_FILENO, &out) == 0 && (S_ISFIFO (out.st_mode) || S_ISSOCK (out.st_mode)));
  erase_on_signal (SIGINT);
  erase_on_signal (SIGTERM);
  ticker = g_thread_try_new ("progress", tick, NULL, NULL);
  return ticker != NULL;
}

void
bw_show_progress (const char *format, ...)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  va_list arguments;

  if (!start_ticker ())
    return;
  g_free (activity);
  va_start (arguments, format);
  activity = bw_dup_in_charset (format, arguments);
  va_end (arguments);
  atomic_store (&bar.permille, 0);
  awaits_bar = FALSE;
}

BwProgress *
bw_show_progress_bar (const char *text)
{
  bw_show_progress ("%s", text);
  return &bar;
}

void
bw_hide_progress_until_bar_moves (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  awaits_bar = TRUE;
  erase ();
}

void
bw_hide_progress (void)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  g_clear_pointer (&activity, g_free);
  erase ();
}

void
bw_end_progress (void)
{
  bw_hide_progress ();
  g_mutex_lock (&mutex);
  has_ended = TRUE;
  g_cond_signal (&ended);
  g_mutex_unlock (&mutex);
  if (ticker)
    g_thread_join (g_steal_pointer (&ticker));
}

void
bw_put_line (FILE *stream, const char *prefix, const char *text)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (stream == stderr || shares_screen)
    erase ();
  has_printed |= stream == stdout && shares_screen;
  fprintf (stream, "%s%s\n", prefix, text);
}
