/* Edits of a level whose solution follows from a known one, with no search. */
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
  /* The pushes before it. From `moment` to `last`, a pair's boxes each take the next one's slot. */
  guint moment, last;
} BwExtension;

/* Of BwDetour. `pushes` solve the puzzle, whose ends are open both ways. */
GArray *bw_find_extensions (const BwPuzzle *puzzle, const GArray *pushes);
/* The pushes with the detour; NULL if it does not fit. They may still fail for want of a walk. */
GArray *bw_extension_apply (const BwPuzzle *puzzle, const GArray *pushes, BwExtension extension);
