/* Where the puzzle is: what a solution uses, and what none needs. */
#pragma once

#include "solver/solve.h"

typedef struct
{
  GPtrArray *routes; /* for each box that moves, a GArray of BwPoint from its start to its end */
  guint *visits;     /* for each cell of the map: how often the man or a box enters it */
  guint most_visits;
} BwUsage;

/* Quick. `line` is legal on `map`. */
BwUsage *bw_usage_new (const BwMap *map, const char *line);
void bw_usage_free (BwUsage *usage);

typedef enum
{
  BW_SPARE_FLOOR, /* a wall here would leave the fewest pushes as they are */
  BW_SPARE_BOX    /* the level can be solved in as few pushes with this box never moved */
} BwSpareKind;

typedef struct
{
  BwPoint cell;
  BwSpareKind kind;
} BwSpare;

typedef void (*BwSpareFunc) (const BwSpare *spare, gpointer data);

/* Returns the BwSpare that are proven; `*open` gets the number of cells that stayed unknown.
 * `found` and `limits` are as for bw_what_if(). */
GArray *bw_find_spare (const BwMap *map, const BwSolveOptions *limits, BwSpareFunc found,
                       gpointer data, guint *open);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwUsage, bw_usage_free)
