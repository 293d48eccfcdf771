#include "core/sort.h"

typedef struct
{
  gint64 value;
  guint index;
} Rank;

static gint64
value_of (const BwLevel *level, gpointer data)
{
  BwSortKey key = *(const BwSortKey *) data;

  if (key == BW_SORT_SIZE)
    return bw_map_area (level->map);
  if (key == BW_SORT_BOXES)
    return level->kind->count_pieces (level);
  return bw_level_is_solved (level) ? bw_level_current_record (level).moves : G_MAXINT64;
}

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  return (((const Rank *) a)->value > ((const Rank *) b)->value)
         - (((const Rank *) a)->value < ((const Rank *) b)->value);
}

BwCollection *
bw_collection_sort (const BwCollection *collection, BwSortKey key)
{
  return bw_collection_sort_by (collection, value_of, &key);
}

BwCollection *
bw_collection_sort_by (const BwCollection *collection, BwRankFunc rank, gpointer data)
{
  g_autoptr (GArray) ranks = g_array_new (FALSE, FALSE, sizeof (Rank));
  g_autoptr (GArray) order = bw_indices_new (0, 0);
  gboolean moved = FALSE;

  for (guint i = 0; i < bw_collection_size (collection); i++)
    g_array_append_vals (ranks, &(Rank){ rank (bw_collection_get (collection, i), data), i }, 1);
  g_array_sort (ranks, compare_ranks);
  for (guint i = 0; i < ranks->len; i++)
    {
      g_array_append_val (order, g_array_index (ranks, Rank, i).index);
      moved |= bw_indices_get (order, i) != i;
    }
  return moved ? bw_collection_pick (collection, order) : bw_collection_ref (collection);
}
