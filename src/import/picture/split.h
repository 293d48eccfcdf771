/* Parts cells that look nearly alike, where the rules tell how many must differ. */
#pragma once

#include "import/picture/groups.h"

/* Makes a new group of the `count` members of `group` that differ most from the rest. NULL if no
 * difference stands out from the noise. */
BwGroups *bw_groups_split (const BwGroups *self, int group, int count);
