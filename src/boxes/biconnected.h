/* The blocks of a floor: the parts that stay in one piece whichever cell is taken away. */
#pragma once

#include "boxes/field.h"

/* One for each cell: when the search came to it, and the block of the step that led there. */
typedef struct
{
  int order, component;
} BwBiconnected;

/* Of the `open` cells that are connected with the man's. */
BwBiconnected *bw_biconnected_new (const BwField *field, const guint8 *open);

/* Whether a walk leads from `a` to `b`, two open neighbours of `cell`, without crossing it. */
static inline gboolean
bw_biconnected_can_bypass (const BwBiconnected *components, int cell, int a, int b)
{
  return components[components[a].order > components[cell].order ? a : cell].component
         == components[components[b].order > components[cell].order ? b : cell].component;
}
