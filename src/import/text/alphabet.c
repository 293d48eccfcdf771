#include "import/text/alphabet.h"

enum
{
  ENOUGH_SHARED = 3, /* the floor, the man and the boxes */
  FEW_OTHERS = 2
};

BwPlaces
bw_places_make (void)
{
  return (BwPlaces){ g_array_new (FALSE, FALSE, sizeof (BwCell)),
                     g_array_new (FALSE, FALSE, sizeof (guint)) };
}

void
bw_places_clear (BwPlaces *places)
{
  g_array_unref (places->symbols);
  g_array_unref (places->ends);
}

void
bw_places_add (BwPlaces *places, const BwCell *symbols, guint count)
{
  g_array_append_vals (places->symbols, symbols, count);
  g_array_append_val (places->ends, places->symbols->len);
}

static const BwCell *
get_symbols (const BwPlaces *places, guint index, guint *count)
{
  guint start = index > 0 ? g_array_index (places->ends, guint, index - 1) : 0;

  *count = g_array_index (places->ends, guint, index) - start;
  return &g_array_index (places->symbols, BwCell, start);
}

static guint
sum_counts (const BwTally *tally, const BwCell *symbols, guint count)
{
  guint sum = 0;

  for (guint i = 0; i < count; i++)
    sum += tally->counts[symbols[i]];
  return sum;
}

/* The one whose symbols most others have too; of equals, the one with fewer. */
static guint
find_typical (const BwPlaces *places, BwTally *tally)
{
  guint best = 0;
  double best_support = 0;

  bw_tally_reset (tally);
  for (guint i = 0; i < places->symbols->len; i++)
    bw_tally_add (tally, g_array_index (places->symbols, BwCell, i));
  for (guint i = 0, count = 0; i < places->ends->len; i++)
    {
      const BwCell *symbols = get_symbols (places, i, &count);
      double support = (sum_counts (tally, symbols, count) + 0.5) / MAX (count, ENOUGH_SHARED + 1);

      if (support > best_support)
        {
          best = i;
          best_support = support;
        }
    }
  return best;
}

guint8 *
bw_places_find_kin (const BwPlaces *places, BwTally *tally)
{
  guint8 *is_kin = g_new0 (guint8, places->ends->len + 1);
  guint count = 0;

  if (places->ends->len == 0)
    return is_kin;

  const BwCell *typical = get_symbols (places, find_typical (places, tally), &count);

  bw_tally_reset (tally);
  for (guint i = 0; i < count; i++)
    bw_tally_add (tally, typical[i]);
  for (guint i = 0; i < places->ends->len; i++)
    {
      const BwCell *symbols = get_symbols (places, i, &count);
      guint shared = sum_counts (tally, symbols, count);

      is_kin[i] = shared >= ENOUGH_SHARED || (shared > 0 && count - shared <= FEW_OTHERS);
    }
  return is_kin;
}
