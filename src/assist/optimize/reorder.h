/* Shortens the walks of a solution by making the same pushes in another order. */
#pragma once

#include "solver/state/puzzle.h"

/* Goes once along `pushes`, which solve the puzzle, and lets two runs that follow each other change
 * places wherever that saves steps. Each run has at most `span` pushes. Returns whether any did. */
gboolean bw_reorder_pushes (const BwPuzzle *puzzle, GArray *pushes, guint span,
                            BwWorkCounter *counter);
