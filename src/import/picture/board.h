/* A room and its groups, as a scan for the guesser. */
#pragma once

#include "import/picture/groups.h"
#include "import/scan.h"

/* The grid has the cells of `frame`. Those beyond the room are walls or the outside, by their
 * looks.
 */
BwScan *bw_board_scan (const BwMosaic *mosaic, const BwPictureRoom *room, const BwGroups *groups,
                       BwRect frame);
