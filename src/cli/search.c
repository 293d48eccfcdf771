#include "cli/search.h"

#include <glib/gi18n.h>
#include <signal.h>

#include "cli/command.h"
#include "cli/progress.h"

/* The defaults are documented: --help and docs/command-line.md state them too. */
enum
{
  DEFAULT_SECONDS = 10,
  DEFAULT_MIB = 2048,
  MAX_SECONDS = 1000000000,
  MAX_THREADS = 1024
};

static atomic_bool interrupted;
static atomic_int caught; /* the number of the signal */

gboolean
bw_parse_count (const char *option, const char *text, guint max, guint64 *value, GError **error)
{
  return !text || g_ascii_string_to_unsigned (text, 10, 1, max, value, NULL)
         || bw_usage_error (error, _ ("%s takes a whole number from 1 to %u"), option, max);
}

gboolean
bw_parse_seconds (const char *option, const char *text, double *seconds, GError **error)
{
  char *end = NULL;

  if (!text)
    return TRUE;
  *seconds = g_ascii_strtod (text, &end);
  return (!*end && *seconds > 0 && *seconds <= MAX_SECONDS)
         || bw_usage_error (error, _ ("%s takes seconds above 0, such as 10 or 0.5"), option);
}

gboolean
bw_parse_search (const BwSearchArguments *given, BwSolveOptions *options, GError **error)
{
  double seconds = DEFAULT_SECONDS;
  guint64 mib = DEFAULT_MIB;
  guint64 threads = g_get_num_processors ();

  if (!bw_parse_seconds ("--time-limit", given->seconds, &seconds, error)
      || !bw_parse_count ("--memory", given->memory, MIN (G_MAXSIZE >> 20, G_MAXINT), &mib, error)
      || !bw_parse_count ("--threads", given->threads, MAX_THREADS, &threads, error))
    return FALSE;
  options->seconds = seconds;
  options->memory = (gsize) mib << 20;
  options->threads = (guint) threads;
  return TRUE;
}

static void
on_signal (int number)
{
  atomic_store (&caught, number);
  atomic_store (&interrupted, TRUE);
}

const atomic_bool *
bw_catch_interrupts (void)
{
  struct sigaction action = { .sa_handler = on_signal, .sa_flags = SA_RESTART };

  sigaction (SIGINT, &action, NULL);
  sigaction (SIGTERM, &action, NULL);
  return &interrupted;
}

void
bw_pass_on_interrupt (void)
{
  if (!atomic_load (&interrupted))
    return;
  bw_end_progress ();
  sigaction (caught, &(struct sigaction){ .sa_handler = SIG_DFL }, NULL);
  raise (caught);
}
