/* Everywhere that one box can be taken while the others stay. */
#pragma once

#include "solver/state/transposition-table.h"

/* A box taken from one cell to another; `man` is the first cell of his region afterwards. */
typedef struct
{
  BwNodeId parent;
  int from, to, man;
} BwMacroMove;

/* The box on a cell, with the man in one of the regions around it. */
typedef struct
{
  int cell;
  int man;    /* the first cell of his region */
  int room;   /* its size */
  int steps;  /* from where the box was */
  int before; /* the landing that it was reached from */
  guint8 direction;
  guint8 sides;     /* those in his region */
  guint8 n_regions; /* how many regions touch the box */
} BwLanding;

typedef struct
{
  const BwPuzzle *puzzle;
  BwWay way;
  BwLanding *landings; /* nearest first; the first is where the box was */
  int count;
  BwBits *cells; /* of the landings */
  guint64 work;  /* of the last call */

  BwBits *open, *lifted, *region;
  int lifted_room;
  guint8 *seen;
} BwMacroFinder;

BwMacroFinder *bw_macro_finder_new (const BwPuzzle *puzzle, BwWay way);
void bw_macro_finder_free (BwMacroFinder *finder);

/* `open` is the floor that has no box. */
void bw_macro_finder_explore (BwMacroFinder *finder, const BwBits *open, int box, int man);
/* For a box that starts on any of `cells`, with the man on any side. Fills in no `man` or `room`.
 */
void bw_macro_finder_explore_from (BwMacroFinder *finder, const BwBits *open, const BwBits *cells);

/* The move that led to a node, in a tree whose nodes are one carried box from their parents. */
BwMacroMove bw_macro_move_to (const BwTranspositions *table, BwNodeId id);
/* Explores the box of `move` in its parent, and returns where that move lands. */
const BwLanding *bw_macro_finder_find (BwMacroFinder *finder, const BwTranspositions *table,
                                       BwMacroMove move);
/* Puts the pushes between a landing and where the box was at `place`, as they are played. */
void bw_macro_finder_insert_steps (const BwMacroFinder *finder, const BwLanding *landing,
                                   GArray *pushes, guint place);
/* The pushes between `last` and its first ancestor, in the order in which they are played. */
GArray *bw_macro_finder_trace (BwMacroFinder *finder, const BwTranspositions *table,
                               BwMacroMove last);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwMacroFinder, bw_macro_finder_free)
