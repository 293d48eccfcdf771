/* Our own tiles are a convention like any other: knowing them breaks ties. */
#pragma once

#include "import/picture/groups.h"
#include "import/scan.h"

/* For each group, the slot or piece that it shows in one of our themes, or BW_NO_ROLE. */
void bw_own_art_recognize (const BwGroups *groups, BwCellRole *roles);
