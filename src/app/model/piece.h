/* A piece of a level as a value, for the clipboard and for stamps. */
#pragma once

#include "core/kind.h"

/* The kind's name, the width and the cells. */
#define BW_PIECE_TYPE "(siay)"

/* Returns a floating reference. */
GVariant *bw_piece_pack (const BwKind *kind, const BwMap *piece);
/* NULL if `packed` is no piece. Its cells may still be more than a level has pens for. */
BwMap *bw_piece_unpack (GVariant *packed, const BwKind **kind);
