/* Our own tiles are a convention like any other: knowing them breaks ties. */
#pragma once

#include "import/picture/face.h"
#include "import/scan.h"

/* The role of the slot or piece that `face` shows in one of our themes, or BW_NO_ROLE. */
BwCellRole bw_own_art_recognize (const BwFace *face, double rim);
