/* Lays a lattice so that its cells show the fewest different things. Cut anywhere else, each tile
 * falls into parts that meet those of its neighbours in many ways. */
#pragma once

#include "import/picture/pitch.h"
#include "import/picture/probes.h"

/* These lattices cover the picture. */

/* FALSE if too little comes again at this pitch. */
gboolean bw_fit_roughly (const BwPixels *picture, BwPitch pitch, BwProbing probing,
                         BwLattice *lattice);
/* Moves and stretches it a little, to suit its `cells`. */
BwLattice bw_fit_closely (const BwPixels *picture, BwLattice lattice, BwRect cells);
