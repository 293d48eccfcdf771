/* The file that a command writes levels to, in a level format, for a game or as a web page. */
#pragma once

#include "cli/input.h"
#include "export/choice.h"

typedef struct
{
  const char *path;
  BwExportChoice choice;
} BwDestination;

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

#define BW_TESTERS_OPTION(flag)                                                                    \
  {                                                                                                \
    "testers", 0, 0, G_OPTION_ARG_NONE, flag,                                                      \
        N_ ("Write playtesters’ games, names and comments too"), NULL                              \
  }

/* Takes a level format by `name` or, if that is NULL, by the path's extension. */
gboolean bw_destination_set_level_format (BwDestination *self, const char *name, GError **error);
/* The same, but a format for games or "html" will do too. It also checks the encoding. */
gboolean bw_destination_set_format (BwDestination *self, const char *name, GError **error);
/* Refuses what bw_target_check() does, and a rewrite of the input that would lose something of its
 * levels at `indices`. Call it before writing, and before any long work. */
gboolean bw_destination_check (BwDestination *self, const BwInput *input, const GArray *indices,
                               GError **error);
/* Writes the levels at `indices`, and says what was left out. */
gboolean bw_destination_write (const BwDestination *self, const BwCollection *collection,
                               const GArray *indices, GError **error);
