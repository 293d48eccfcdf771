#include "solver/deadlock/patterns.h"

/* A pattern has one entry for each of its boxes, which stands on `cell`. Entries are indexed by
 * that cell and by the cell of a second box, the partner. In a pattern of few boxes, the unused
 * `others` repeat the partner. */
typedef struct
{
  guint16 others[BW_MOST_PATTERN_BOXES - 2];
  guint16 partner;
  guint32 cell, zone;
} Entry;

/* A published snapshot of the patterns. It never changes, so readers need no lock. */
typedef struct Index
{
  struct Index *older; /* kept because a search may still be reading it */
  BwBits *partners;    /* for each cell */
  guint32 *rows;       /* for each cell: where its partners begin in `starts` */
  guint32 *starts;     /* for each partner, and one past the last: where its entries begin */
  Entry *entries;
  BwBits *zones;
} Index;

struct BwPatterns
{
  const BwPuzzle *puzzle;
  GArray *entries[BW_N_WAYS], *zones[BW_N_WAYS];
  Index *_Atomic indices[BW_N_WAYS];
};

BwPatterns *
bw_patterns_new (const BwPuzzle *puzzle)
{
  BwPatterns *self = g_new0 (BwPatterns, 1);

  self->puzzle = puzzle;
  return self;
}

void
bw_patterns_free (BwPatterns *self)
{
  for (BwWay way = 0; way < BW_N_WAYS; way++)
    {
      g_clear_pointer (&self->entries[way], g_array_unref);
      g_clear_pointer (&self->zones[way], g_array_unref);
      for (Index *index = self->indices[way], *older = NULL; index; index = older)
        {
          older = index->older;
          g_free (index->partners);
          g_free (index->rows);
          g_free (index->starts);
          g_free (index->entries);
          g_free (index->zones);
          g_free (index);
        }
    }
  g_free (self);
}

void
bw_patterns_add (BwPatterns *self, BwWay way, const BwPattern *pattern, const BwBits *zone)
{
  if (!self->entries[way])
    {
      self->entries[way] = g_array_new (FALSE, FALSE, sizeof (Entry));
      self->zones[way] = g_array_new (FALSE, FALSE, sizeof (BwBits));
    }
  for (int i = 0; i < pattern->count; i++)
    {
      Entry entry = { .partner = pattern->cells[i == 0],
                      .cell = pattern->cells[i],
                      .zone = self->zones[way]->len };

      for (int k = 0, next = i <= 1 ? 2 : 1; k < (int) G_N_ELEMENTS (entry.others); k++, next++)
        {
          next += next == i;
          entry.others[k] = next < pattern->count ? pattern->cells[next] : entry.partner;
        }
      g_array_append_val (self->entries[way], entry);
    }
  g_array_append_vals (self->zones[way], zone, self->puzzle->grid.words);
}

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const Entry *first = a;
  const Entry *second = b;

  return first->cell != second->cell ? (int) first->cell - (int) second->cell
                                     : first->partner - second->partner;
}

gsize
bw_patterns_publish (BwPatterns *self, BwWay way)
{
  GArray *entries = self->entries[way];

  if (!entries)
    return 0;

  const BwPuzzle *puzzle = self->puzzle;
  gsize words = (gsize) puzzle->size * puzzle->grid.words;
  gsize entry_bytes = entries->len * sizeof (Entry);
  gsize zone_bytes = self->zones[way]->len * sizeof (BwBits);
  Index *index = g_new (Index, 1);
  guint32 count = 0;

  g_array_sort (entries, compare_entries);
  *index = (Index){ self->indices[way],
                    g_new0 (BwBits, words),
                    g_new0 (guint32, puzzle->size),
                    g_new (guint32, entries->len + 1),
                    g_memdup2 (entries->data, entry_bytes),
                    g_memdup2 (self->zones[way]->data, zone_bytes) };
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &index->entries[i];

      if (i == 0 || entry->cell != entry[-1].cell)
        index->rows[entry->cell] = count;
      if (i == 0 || compare_entries (entry, entry - 1) != 0)
        index->starts[count++] = i;
      bw_bits_add (index->partners + (gsize) entry->cell * puzzle->grid.words, entry->partner);
    }
  index->starts[count] = entries->len;
  self->indices[way] = index;
  return words * sizeof (BwBits) + 3 * entry_bytes + 2 * zone_bytes;
}

static inline gboolean
match_partner (const Index *index, guint32 place, const BwBits *boxes, int man)
{
  const Entry *end = index->entries + index->starts[place + 1];

  for (const Entry *entry = index->entries + index->starts[place]; entry < end; entry++)
    if ((bw_bits_has (boxes, entry->others[0]) & bw_bits_has (boxes, entry->others[1]))
        && bw_bits_has (boxes, entry->others[2]) && bw_bits_has (index->zones + entry->zone, man))
      return TRUE;
  return FALSE;
}

gboolean
bw_patterns_match (const BwPatterns *self, BwWay way, const BwBits *boxes, int man, int cell)
{
  const Index *index = atomic_load_explicit (&self->indices[way], memory_order_acquire);

  if (!index)
    return FALSE;

  int words = self->puzzle->grid.words;
  const BwBits *partners = index->partners + (gsize) cell * words;
  guint32 row = index->rows[cell];

  for (int i = 0; i < words; row += bw_word_count (partners[i++]))
    for (BwBits left = partners[i] & boxes[i]; left; left &= left - 1)
      if (match_partner (index, row + bw_word_count (partners[i] & (left - 1) & ~left), boxes, man))
        return TRUE;
  return FALSE;
}
