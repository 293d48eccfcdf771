/* Reads a text in all the ways that it may be meant. */
#pragma once

#include "import/text/finding.h"

/* Returns an array of the few likeliest BwFinding, which may be empty. `given` may be NULL. */
GPtrArray *bw_list_findings (BwReader *reader, const BwLegend *given, GError **error);
