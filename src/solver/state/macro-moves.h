/* Everywhere that one box can be taken while the others stay. */
#pragma once

#include "solver/state/transposition-table.h"

/* A box taken from one cell to another; `man` is the first cell of his region afterwards. */
typedef struct
{
  BwNodeId parent;
  int from, to, man;
} BwCarried;

/* The box on a cell, with the man in one of the regions around it. */
typedef struct
{
  int cell;
  int man;    /* the first cell of his region */
  int room;   /* its size */
  int steps;  /* from where the box was */
  int before; /* the landing that it was reached from */
  guint8 direction;
  guint8 sides; /* those in his region */
  guint8 parts; /* how many regions touch the box */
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
} BwCarry;

BwCarry *bw_carry_new (const BwPuzzle *puzzle, BwWay way);
void bw_carry_free (BwCarry *carry);

/* `open` is the floor that has no box. */
void bw_carry_explore (BwCarry *carry, const BwBits *open, int box, int man);
/* For a box that starts on any of `cells`, with the man on any side. Fills in no `man` or `room`.
 */
void bw_carry_explore_from (BwCarry *carry, const BwBits *open, const BwBits *cells);

/* The move that led to a node, in a tree whose nodes are one carried box from their parents. */
BwCarried bw_carried_to (const BwTranspositions *tree, BwNodeId id);
/* Explores the box of `move` in its parent, and returns where that move lands. */
const BwLanding *bw_carry_find (BwCarry *carry, const BwTranspositions *tree, BwCarried move);
/* Puts the pushes between a landing and where the box was at `place`, as they are played. */
void bw_carry_insert_steps (const BwCarry *carry, const BwLanding *landing, GArray *pushes,
                            guint place);
/* The pushes between `last` and its first ancestor, in the order in which they are played. */
GArray *bw_carry_trace (BwCarry *carry, const BwTranspositions *tree, BwCarried last);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwCarry, bw_carry_free)
