/* Exports one self-contained HTML file, in which playtesters play the levels and get a report to
 * send back. */
#pragma once

#include "export/sheet.h"

/* Returns the page, in the language of the locale; the caller owns it. Merge boards, and levels
 * without exactly one man, are left out. Fails if no level remains. Levels keep the numbers that
 * they have in the collection. */
GBytes *bw_page_export (const BwSheetLevels *levels, gboolean with_solutions, GError **error);
/* Returns a sentence on the levels that the page leaves out, or NULL if there are none. The caller
 * frees it. */
char *bw_page_describe_left_out (const BwSheetLevels *levels);
