/* A level as the searches see it: its play area, and what holds in every position. It is read-only.
 */
#pragma once

#include "boxes/field.h"
#include "solver/budget.h"
#include "solver/state/cells.h"

enum
{
  BW_FAR = G_MAXUINT16,
  BW_ANY_SIDE = 0, /* for the man's cell: each box has him where it suits it best */
  /* To match more with slots takes longer than a short time limit allows. */
  BW_MOST_MATCHED_BOXES = 160,
  /* Larger boards get no tables that grow faster than they do. */
  BW_CELL_BITS = 12,
  BW_MOST_CELLS = 1 << BW_CELL_BITS
};

typedef enum
{
  BW_PUSHING, /* from the start to the slots */
  BW_PULLING, /* from the slots to the start */
  BW_N_WAYS
} BwWay;

/* What one box can do on an empty board, going one way. */
typedef struct
{
  const BwBits *from, *targets;
  guint8 *living_sides; /* for each cell: where the man may be for a box there to reach a target */
  guint16 *nearest;     /* steps to the nearest target, for each cell */
  guint16 *distances;   /* to each target, for each row; NULL if that table would be too large */
} BwWayInfo;

typedef struct
{
  BwBitGrid grid;
  int size;
  int step[BW_N_DIRECTIONS];
  BwPoint origin; /* of cell 0, on the map */
  BwBits *floor, *slots, *start;
  int man, n_boxes;
  guint8
      *joined; /* for each cell and side: the sides that the man can walk to around a box there */
  BwWayInfo ways[BW_N_WAYS];

  /* A row of distances is a cell, for a box there and its best side. Where a lone box parts the
   * floor, more rows follow the last cell's: one for each zone that the man can be in. */
  int n_rows;
  guint16 *first_zone; /* for each cell: a row, or 0 */
  BwBits *zones;
} BwPuzzle;

/* A step of the box on `cell`. */
typedef struct
{
  int cell;
  BwDirection direction;
} BwPush;

/* The field has one man, and as many boxes as slots. */
BwPuzzle *bw_puzzle_new (const BwField *field);
void bw_puzzle_free (BwPuzzle *puzzle);
/* For its maker, who looks for other starts or slots: going `way`, a box may then end anywhere. */
void bw_puzzle_open_ends (BwPuzzle *puzzle, BwWay way);

static inline BwPoint
bw_puzzle_point (const BwPuzzle *puzzle, int cell)
{
  return bw_point_add (puzzle->origin,
                       (BwPoint){ cell % puzzle->grid.stride, cell / puzzle->grid.stride });
}

static inline const BwBits *
bw_puzzle_zone (const BwPuzzle *puzzle, int row)
{
  return puzzle->zones + (gsize) (row - puzzle->size) * puzzle->grid.words;
}

/* Of a box on `cell`, with the man on any other. */
static inline int
bw_puzzle_row (const BwPuzzle *puzzle, int cell, int man)
{
  int row = man == BW_ANY_SIDE ? 0 : puzzle->first_zone[cell];

  while (row && !bw_bits_has (bw_puzzle_zone (puzzle, row), man))
    row++;
  return row ? row : cell;
}

/* Whether the level starts with every box on a slot. It then takes a push to be solved. */
static inline gboolean
bw_puzzle_starts_solved (const BwPuzzle *puzzle)
{
  return bw_cells_within (puzzle->grid, puzzle->start, puzzle->slots);
}

/* Cell 0, which is a wall, for a point off the grid. */
int bw_puzzle_cell (const BwPuzzle *puzzle, BwPoint at);

/* Of int: the first cell of each region that the man can begin `way` in. The list is cut short once
 * `meter`, which may be NULL, is spent. */
GArray *bw_puzzle_list_men (const BwPuzzle *puzzle, BwWay way, BwWorkCounter *counter);

/* Where the man stands before a push. */
static inline int
bw_push_stand (const BwPuzzle *puzzle, BwPush push)
{
  return push.cell - puzzle->step[push.direction];
}

/* Where the box stands after it. */
static inline int
bw_push_end (const BwPuzzle *puzzle, BwPush push)
{
  return push.cell + puzzle->step[push.direction];
}

static inline void
bw_push_make (const BwPuzzle *puzzle, BwPush push, BwBits *boxes)
{
  bw_cells_move (boxes, push.cell, bw_push_end (puzzle, push));
}

/* The pull that takes a push back, or the reverse. */
static inline BwPush
bw_push_reverse (const BwPuzzle *puzzle, BwPush push)
{
  return (BwPush){ bw_push_end (puzzle, push), bw_direction_opposite (push.direction) };
}

static inline BwWay
bw_way_opposite (BwWay way)
{
  return way == BW_PUSHING ? BW_PULLING : BW_PUSHING;
}

/* How many steps apart two cells would be with no walls. */
static inline int
bw_puzzle_manhattan (const BwPuzzle *puzzle, int a, int b)
{
  int stride = puzzle->grid.stride;

  return ABS (a % stride - b % stride) + ABS (a / stride - b / stride);
}

/* Where the man is, seen from a box that has just made a step. */
static inline BwDirection
bw_side_after (BwWay way, BwDirection direction)
{
  return way == BW_PULLING ? direction : bw_direction_opposite (direction);
}

static inline GArray *
bw_push_array_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (BwPush));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwPuzzle, bw_puzzle_free)
