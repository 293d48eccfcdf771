/* Boards in the community's characters, as .sok, .xsb, .slc and the clipboard spell them. */
#pragma once

#include "formats/loss.h"
#include "formats/text/scanner.h"

extern const BwDialect bw_xsb_dialect;

/* The map as these characters hold it: with no bricks, and no bare floor at its top or bottom. */
BwMap *bw_xsb_reduce_map (const BwMap *map);
/* Appends rows that each end in LF, or one such line of run-length encoded rows joined by `|`. */
void bw_xsb_append_board (GString *out, const BwMap *map, gboolean run_length);
/* BW_LOSS_BRICKS and BW_LOSS_EDGE_FLOOR, where a box level has any. */
BwLoss bw_xsb_board_losses (const BwLevel *level);
