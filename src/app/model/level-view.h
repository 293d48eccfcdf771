/* Which of the collection's levels a list shows, in which rows. */
#pragma once

#include "core/query.h"

typedef struct
{
  char *text;
  BwFilter filter;
  guint size;      /* of the collection */
  GArray *indices; /* NULL while all are shown */
  GArray *ids;     /* of the levels at those indices */
} BwLevelView;

void bw_level_view_clear (BwLevelView *view);
void bw_level_view_set_query (BwLevelView *view, const BwCollection *collection, const char *text,
                              BwFilter filter);
/* Searches again only if levels came, went or moved: one must not vanish while it is being mended.
 */
void bw_level_view_follow (BwLevelView *view, const BwCollection *collection);

guint bw_level_view_count (const BwLevelView *view);
guint bw_level_view_index (const BwLevelView *view, guint row);
gboolean bw_level_view_find_row (const BwLevelView *view, guint index, guint *row);
