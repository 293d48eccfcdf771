/* Tells levels from the chance patterns that any long text has, under some cut and some legend. */
#pragma once

#include "import/text/finding.h"

gboolean bw_grid_set_is_credible (const BwGridSet *finding, const BwRoles *roles);
