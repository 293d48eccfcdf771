/* The file that a command writes levels to, in a level format, for a game or as a web page. */
#pragma once

#include "cli/input.h"
#include "core/strip.h"
#include "export/game.h"

typedef struct
{
  const char *path;
  /* A web page has neither. */
  const BwFormat *format;
  const BwGameFormat *game;

  const char *encoding;
  BwStrip strip;
  BwLegend legend;       /* for a game */
  const char *skin_path; /* for a page */
  gboolean page_has_solutions;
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

/* By `name` or, if that is NULL, by the path's extension. It also checks the encoding. */
gboolean bw_destination_set_format (BwDestination *destination, const char *name, GError **error);
/* Writes the picked levels, and says what the format left out. */
gboolean bw_destination_write (const BwDestination *destination, const BwInput *input,
                               GError **error);

static inline gboolean
bw_destination_is_page (const BwDestination *destination)
{
  return !destination->format && !destination->game;
}
