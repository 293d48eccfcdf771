/* One HTML file in which levels are played, and which gives a report to send back. */
#pragma once

#include "export/sheet.h"

/* In the language of the locale. Merge boards and levels without exactly one man are left out; it
 * fails if no level remains. The report counts levels as the collection does. */
GBytes *bw_page_export (const BwSheetLevels *levels, gboolean with_solutions, GError **error);
/* A sentence on the levels that the page leaves out, or NULL. */
char *bw_page_describe_left_out (const BwSheetLevels *levels);
