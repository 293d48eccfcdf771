/* Shortens the walks of a solution by making the same pushes in another order. */
#pragma once

#include "solver/state/puzzle.h"

/* Goes once through `pushes`, which must solve the puzzle, and swaps two consecutive runs of pushes
 * wherever that saves steps. A run has at most `span` pushes. Returns whether anything was
 * swapped. */
gboolean bw_reorder_pushes (const BwPuzzle *puzzle, GArray *pushes, guint span,
                            BwWorkCounter *counter);
