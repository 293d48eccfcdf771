/* What all searching commands share: the options that limit a search, and the handling of Ctrl+C.
 * Each parsing function returns FALSE and sets a usage error if the text is not valid. */
#pragma once

#include "solver/solve.h"

/* The values of --time-limit, --memory and --threads as they were typed; NULL if not given. */
typedef struct
{
  char *seconds, *memory, *threads;
} BwSearchArguments;

/* The GOptionEntry items for --memory and --threads. `given` is a BwSearchArguments. `help` is the
 * text for --help, since commands differ in what they do at the limit. */
#define BW_MEMORY_OPTION(given, help)                                                              \
  {                                                                                                \
    "memory", 0, 0, G_OPTION_ARG_STRING, &(given).memory, help, N_ ("MIB")                         \
  }
#define BW_THREADS_OPTION(given)                                                                   \
  {                                                                                                \
    "threads", 0, 0, G_OPTION_ARG_STRING, &(given).threads,                                        \
        N_ ("Use this many threads, instead of one for each core"), "N"                            \
  }

/* Parses a whole number from 1 to `max`. `option` is the option's name, for the error message. If
 * `text` is NULL, `value` keeps its default. */
gboolean bw_parse_count (const char *option, const char *text, guint max, guint64 *value,
                         GError **error);
/* The same for a time above 0, which may be a fraction. */
gboolean bw_parse_seconds (const char *option, const char *text, double *seconds, GError **error);
/* Sets the `seconds`, `memory` and `threads` of `options`, with defaults for what was not given. */
gboolean bw_parse_search (const BwSearchArguments *given, BwSolveOptions *options, GError **error);

/* After this call, SIGINT and SIGTERM no longer end the process. They set the returned flag
 * instead, so that a search can stop and its results so far can be printed. */
const atomic_bool *bw_catch_interrupts (void);
/* If a signal was caught, ends the process by that signal, so that a calling script stops too.
 * Otherwise it returns. Call it once the results are written. */
void bw_pass_on_interrupt (void);
