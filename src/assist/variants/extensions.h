/* Edits whose solution needs no search, because it is a known solution extended by a few pushes: a
 * box starts farther away, a slot lies farther on, or a new box goes to a new slot. */
#pragma once

#include "solver/state/puzzle.h"

typedef enum
{
  BW_EXTENSION_BOX,  /* the box on `from` starts on `to` */
  BW_EXTENSION_SLOT, /* the slot on `from` is on `to` */
  BW_EXTENSION_PAIR  /* a new box on `from`, and a new slot on `to` */
} BwExtensionKind;

typedef struct
{
  BwExtensionKind kind;
  int from, to; /* cells of the puzzle */
  int steps;    /* roughly the pushes that it adds to the solution */
  /* `moment` is the number of old pushes before the new ones. `last` is 0, except for a pair that
   * shifts the slots (see extensions.c): from `moment` to `last`, each box then goes to the slot of
   * the box after it. */
  guint moment, last;
} BwExtension;

/* Returns a new array of BwExtension. `pushes` must solve the puzzle, on which
 * bw_puzzle_open_ends() has been called for both ways. */
GArray *bw_find_extensions (const BwPuzzle *puzzle, const GArray *pushes);
/* Returns a new array with the extended pushes, or NULL if the extension does not fit. The caller
 * must replay them, since the man may be unable to walk to some push. */
GArray *bw_extension_apply (const BwPuzzle *puzzle, const GArray *pushes, BwExtension extension);
