/* Boards in the community's XSB characters (`#@$.*+`), which .sok, .xsb, .slc and the clipboard all
 * use. */
#pragma once

#include "formats/loss.h"
#include "formats/text/scanner.h"

extern const BwDialect bw_xsb_dialect;

/* Returns a new reference to the map as XSB can store it: bricks become walls or floor, and rows of
 * only floor at the top and bottom are dropped. */
BwMap *bw_xsb_reduce_map (const BwMap *map);
/* Appends the board, with an LF after each row. With `run_length`, it appends a single line of
 * run-length encoded rows joined by `|`. */
void bw_xsb_append_board (GString *out, const BwMap *map, gboolean run_length);
/* Returns BW_LOSS_BRICKS and BW_LOSS_EDGE_FLOOR, as far as they apply to this box level. */
BwLoss bw_xsb_board_losses (const BwLevel *level);
