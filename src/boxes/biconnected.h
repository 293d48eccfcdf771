/* The biconnected components of a floor: the parts that stay in one piece when any one cell is
 * blocked. They tell, without a search, whether the man can walk around a box. */
#pragma once

#include "boxes/field.h"

/* The entry of one cell: its number in the depth-first search, and the component of the step that
 * led to it. */
typedef struct
{
  int order, component;
} BwBiconnected;

/* Analyses the `open` cells that are connected with the man's cell. Returns an array with an entry
 * for each field cell, to be freed with g_free(). */
BwBiconnected *bw_biconnected_new (const BwField *field, const guint8 *open);

/* Whether a walk leads from `a` to `b`, two open neighbours of `cell`, without crossing it. */
static inline gboolean
bw_biconnected_can_bypass (const BwBiconnected *components, int cell, int a, int b)
{
  return components[components[a].order > components[cell].order ? a : cell].component
         == components[components[b].order > components[cell].order ? b : cell].component;
}
