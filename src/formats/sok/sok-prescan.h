/* The first pass over a .sok or .xsb file. It checks the limits before any level is built, and
 * finds out where this file puts its titles. */
#pragma once

#include "formats/reader.h"

typedef enum
{
  /* No pattern holds for all boards, so each title is decided on its own. */
  BW_SOK_TITLES_USUAL,
  BW_SOK_TITLES_UNDER,      /* a `;` line directly under each board */
  BW_SOK_TITLES_ABOVE,      /* a lone line above each of several boards, and none after the last */
  BW_SOK_TITLES_KEYED_ABOVE /* a `Title:` line above each board */
} BwSokTitles;

/* Sets `titles`. Fails if the file exceeds a limit, or if the reading is cancelled. */
gboolean bw_sok_prescan (const BwReader *reader, BwSokTitles *titles, GError **error);
