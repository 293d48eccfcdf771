/* Exporting levels from a command: as a level file, as data for a game, or as a web page.
 *
 * Fill in a BwDestination, set its format, check it, and then write. The functions return FALSE and
 * set `error` on failure. The writing of the bytes themselves is in target.h. */
#pragma once

#include "cli/input.h"
#include "export/choice.h"

/* It owns nothing, and needs no freeing. */
typedef struct
{
  const char *path;      /* "-" for standard output */
  BwExportChoice choice; /* the format, and what to leave out */
} BwDestination;

/* The GOptionEntry items for --to and --encoding. Each argument is the address of a string. */
#define BW_DESTINATION_OPTIONS(to, encoding)                                                       \
  { "to",                                                                                          \
    0,                                                                                             \
    0,                                                                                             \
    G_OPTION_ARG_STRING,                                                                           \
    to,                                                                                            \
    N_ ("Write this format, whatever the extension is"),                                           \
    N_ ("FORMAT") },                                                                               \
  {                                                                                                \
    "encoding", 0, 0, G_OPTION_ARG_STRING, encoding,                                               \
        N_ ("Write text in this encoding; gb18030 also ends lines with CRLF"), N_ ("ENCODING")     \
  }

/* The GOptionEntry for --testers. `flag` is the address of a gboolean. */
#define BW_TESTERS_OPTION(flag)                                                                    \
  {                                                                                                \
    "testers", 0, 0, G_OPTION_ARG_NONE, flag,                                                      \
        N_ ("Write playtesters’ games, names and comments too"), NULL                              \
  }

/* Chooses the level format called `name` or, if that is NULL, the one with the path's extension. If
 * there is no such format, that is a usage error. */
gboolean bw_destination_set_level_format (BwDestination *self, const char *name, GError **error);
/* The same, but it also accepts the formats for games and "html", and checks that the chosen
 * encoding exists. */
gboolean bw_destination_set_format (BwDestination *self, const char *name, GError **error);
/* Checks that writing would destroy nothing. It makes the checks of bw_target_check(). If the path
 * is the input file, it also refuses if the format would lose any part of the levels at `indices`,
 * unless --force was given. Call it before writing, and before any long work. */
gboolean bw_destination_check (BwDestination *self, const BwInput *input, const GArray *indices,
                               GError **error);
/* Writes the levels at `indices`, and reports on standard error what was left out. */
gboolean bw_destination_write (const BwDestination *self, const BwCollection *collection,
                               const GArray *indices, GError **error);
