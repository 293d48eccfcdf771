/* A first pass over the community's text format: its limits, and where the file keeps titles. */
#pragma once

#include "formats/reader.h"

typedef enum
{
  BW_SOK_TITLES_USUAL,
  BW_SOK_TITLES_UNDER,      /* a `;` line directly under each board */
  BW_SOK_TITLES_ABOVE,      /* a lone line above each of several boards, and none after the last */
  BW_SOK_TITLES_KEYED_ABOVE /* a `Title:` line above each board */
} BwSokTitles;

gboolean bw_sok_prescan (const BwReader *reader, BwSokTitles *titles, GError **error);
