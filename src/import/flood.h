/* Spreading over a grid of symbols. */
#pragma once

#include <stdbool.h>

#include "import/scan.h"

typedef struct
{
  bool has[BW_MOST_SYMBOLS];
} BwSymbolSet;

typedef struct
{
  int *cells; /* the indices of those reached */
  int count;
  guint8 *is_reached;
  gboolean meets_edge;
} BwFlood;

void bw_flood_init (BwFlood *flood, const BwMap *grid);
void bw_flood_clear (BwFlood *flood);
/* Adds the cells that `start` leads to. It does nothing if that is reached already, or a barrier.
 */
void bw_flood_from (BwFlood *flood, const BwMap *grid, int start, const BwSymbolSet *barriers);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwFlood, bw_flood_clear)
