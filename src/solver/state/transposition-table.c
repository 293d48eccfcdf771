#include "solver/state/transposition-table.h"

enum
{
  FIRST_TABLE_BITS = 8,
  MOST_TABLE_BITS = 31,
  HASH_BITS = 32
};

BwTranspositions
bw_transpositions_new (BwBitGrid grid, BwWorkCounter *counter)
{
  return (BwTranspositions){ .grid = grid,
                             .counter = counter,
                             .node_size = sizeof (BwNode) + grid.words * sizeof (BwBits),
                             .table = g_new0 (BwTranspositionEntry, 1 << FIRST_TABLE_BITS),
                             .table_bits = FIRST_TABLE_BITS };
}

void
bw_transpositions_clear (BwTranspositions *tree)
{
  gsize grown = ((gsize) 1 << tree->table_bits) - (1 << FIRST_TABLE_BITS);

  bw_work_counter_refund (tree->counter,
                          tree->capacity * tree->node_size + grown * sizeof *tree->table);
  g_free (tree->nodes);
  g_free (tree->table);
}

static gsize
table_size (const BwTranspositions *tree)
{
  return (gsize) 1 << tree->table_bits;
}

void
bw_transpositions_empty (BwTranspositions *tree)
{
  memset (tree->table, 0, table_size (tree) * sizeof *tree->table);
  tree->count = 0;
}

/* The hash's high bits give the place, so the entries keep their order and the copy runs straight.
 */
static gboolean
grow_table (BwTranspositions *tree)
{
  gsize size = table_size (tree);
  gsize bytes = size * sizeof *tree->table;

  if (!bw_work_counter_charge (tree->counter,
                               tree->table_bits < MOST_TABLE_BITS ? 2 * bytes : G_MAXSSIZE))
    return FALSE;

  BwTranspositionEntry *table =
      tree->table_bits < MOST_TABLE_BITS ? g_try_new0 (BwTranspositionEntry, 2 * size) : NULL;

  if (!table)
    {
      tree->counter->is_spent = TRUE;
      return FALSE;
    }
  tree->table_bits++;
  for (gsize i = 0; i < size; i++)
    if (tree->table[i].next)
      {
        gsize place = tree->table[i].hash >> (HASH_BITS - tree->table_bits);

        while (table[place].next)
          place = (place + 1) & (2 * size - 1);
        table[place] = tree->table[i];
      }
  g_free (tree->table);
  tree->table = table;
  bw_work_counter_refund (tree->counter, bytes);
  return TRUE;
}

static inline guint32
hash_position (const BwTranspositions *tree, const BwBits *boxes, int man)
{
  return bw_cells_hash (tree->grid, boxes, man) >> HASH_BITS;
}

static inline BwTranspositionEntry *
look_up (const BwTranspositions *tree, const BwBits *boxes, int man, guint32 hash)
{
  gsize mask = table_size (tree) - 1;

  for (gsize place = hash >> (HASH_BITS - tree->table_bits);; place = (place + 1) & mask)
    {
      BwTranspositionEntry *entry = &tree->table[place];

      if (!entry->next)
        return entry;
      if (entry->hash != hash)
        continue;

      const BwNode *node = bw_transpositions_node (tree, entry->next - 1);

      if (node->man == (guint) man
          && memcmp (node->boxes, boxes, tree->grid.words * sizeof *boxes) == 0)
        return entry;
    }
}

BwNodeId
bw_transpositions_find (const BwTranspositions *tree, const BwBits *boxes, int man)
{
  return look_up (tree, boxes, man, hash_position (tree, boxes, man))->next - 1;
}

BwNodeId
bw_transpositions_put (BwTranspositions *tree, const BwBits *boxes, int man, gboolean *is_new)
{
  *is_new = FALSE;
  if (tree->count == tree->capacity)
    tree->nodes = bw_work_counter_grow (tree->counter, tree->nodes, &tree->capacity,
                                        tree->count + 1, tree->node_size);
  if (tree->count == tree->capacity || (2 * tree->count > table_size (tree) && !grow_table (tree)))
    return BW_NO_NODE;

  guint32 hash = hash_position (tree, boxes, man);
  BwTranspositionEntry *entry = look_up (tree, boxes, man, hash);

  if (!entry->next)
    {
      BwNode *node = bw_transpositions_node (tree, tree->count);

      *node = (BwNode){ .parent = BW_NO_NODE, .man = man };
      bw_cells_copy (tree->grid, node->boxes, boxes);
      *entry = (BwTranspositionEntry){ hash, ++tree->count };
      *is_new = TRUE;
    }
  return entry->next - 1;
}

int
bw_transpositions_moved_to (const BwTranspositions *tree, BwNodeId id)
{
  const BwNode *node = bw_transpositions_node (tree, id);

  return node->parent == BW_NO_NODE
             ? -1
             : bw_cells_first_not_in (tree->grid, node->boxes,
                                      bw_transpositions_node (tree, node->parent)->boxes);
}

BwPush
bw_transpositions_push_between (const BwTranspositions *tree, BwNodeId from, BwNodeId to)
{
  const BwBits *before = bw_transpositions_node (tree, from)->boxes;
  const BwBits *after = bw_transpositions_node (tree, to)->boxes;
  int cell = bw_cells_first_not_in (tree->grid, before, after);
  int step = bw_cells_first_not_in (tree->grid, after, before) - cell;

  return (BwPush){ cell, step == -1 ? BW_LEFT : step == 1 ? BW_RIGHT : step < 0 ? BW_UP : BW_DOWN };
}

GArray *
bw_transpositions_trace (const BwTranspositions *tree, BwNodeId last)
{
  GArray *pushes = bw_pushes_new ();
  guint count = 0;

  for (BwNodeId id = last; (id = bw_transpositions_node (tree, id)->parent) != BW_NO_NODE;)
    count++;
  g_array_set_size (pushes, count);
  for (BwNodeId id = last; count > 0; id = bw_transpositions_node (tree, id)->parent)
    g_array_index (pushes, BwPush, --count) =
        bw_transpositions_push_between (tree, bw_transpositions_node (tree, id)->parent, id);
  return pushes;
}

void
bw_transpositions_trace_back (const BwTranspositions *tree, BwNodeId first, GArray *pushes)
{
  for (BwNodeId next; (next = bw_transpositions_node (tree, first)->parent) != BW_NO_NODE;
       first = next)
    {
      BwPush push = bw_transpositions_push_between (tree, first, next);

      g_array_append_val (pushes, push);
    }
}
