/* A file that opens by itself, as an import sees it. */
#pragma once

#include "formats/load.h"
#include "import/guess.h"

/* A grid for each box level, with no lines, and with the format's symbols and roles. */
BwScan *bw_ordinary_scan (const BwLoaded *loaded);
/* The stated roles. Its doubts name what the reader left out. */
BwGuess *bw_ordinary_guess (const BwLoaded *loaded, const BwScan *scan);
/* Whether the roles are those that the ordinary readers give these symbols. */
gboolean bw_roles_are_ordinary (const BwScan *scan, const BwRoles *roles);
/* Gives its symbols the spelling of another reading of the file, as `W` for `#`. */
void bw_ordinary_respell (BwScan *scan, BwLegend legend);
/* Whether its content or its name tells the format, and so the alphabet. */
gboolean bw_ordinary_is_certain (const BwLoaded *loaded, const char *name);
/* Whether a grid is more than the dots or the rule that any text may have. */
gboolean bw_ordinary_has_puzzle (const BwScan *scan);
