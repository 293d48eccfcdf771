/* What the commands that search share: their limits, and Ctrl+C. */
#pragma once

#include "solver/solve.h"

/* The texts of --time-limit, --memory and --threads; NULL for a default. */
typedef struct
{
  char *seconds, *memory, *threads;
} BwSearchArguments;

/* The entries of the options. What a command does at its limit, `help` says. */
#define BW_MEMORY_OPTION(given, help)                                                              \
  {                                                                                                \
    "memory", 0, 0, G_OPTION_ARG_STRING, &(given).memory, help, N_ ("MIB")                         \
  }
#define BW_THREADS_OPTION(given)                                                                   \
  {                                                                                                \
    "threads", 0, 0, G_OPTION_ARG_STRING, &(given).threads,                                        \
        N_ ("Use this many threads, instead of one for each core"), "N"                            \
  }

/* A number from 1 to `max`. Leaves `value` alone if there is no text. */
gboolean bw_parse_count (const char *option, const char *text, guint max, guint64 *value,
                         GError **error);
gboolean bw_parse_seconds (const char *option, const char *text, double *seconds, GError **error);
gboolean bw_parse_search (const BwSearchArguments *given, BwSolveOptions *options, GError **error);

/* From here on, SIGINT and SIGTERM only set the flag that this returns. */
const atomic_bool *bw_catch_interrupts (void);
/* Ends the process by the signal that was caught, if any, so that a calling script stops too. */
void bw_pass_on_interrupt (void);
