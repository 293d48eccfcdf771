#include "boxes/bits.h"

#include <string.h>

static const BwBits each_byte = 0x0101010101010101;

BwBits *
bw_bits_pack (const guint8 *bytes, int cells)
{
  BwBits *bits = g_new0 (BwBits, cells / BW_WORD_BITS + 1);
  int cell = 0;

  for (; cell + 8 <= cells; cell += 8)
    {
      guint64 eight = 0;

      memcpy (&eight, bytes + cell, sizeof eight);
      /* The product gathers the low bit of each byte in its top byte. */
      bits[cell / BW_WORD_BITS] |=
          GUINT64_FROM_LE (eight) * 0x0102040810204080 >> 56 << cell % BW_WORD_BITS;
    }
  for (; cell < cells; cell++)
    if (bytes[cell])
      bw_bits_add (bits, cell);
  return bits;
}

void
bw_bits_unpack (const BwBits *bits, guint8 *bytes, int cells)
{
  int cell = 0;

  for (; cell + 8 <= cells; cell += 8)
    {
      guint64 copies = (bits[cell / BW_WORD_BITS] >> cell % BW_WORD_BITS & 0xff) * each_byte;
      /* Each byte keeps one bit of its copy, and the sum carries that to the byte's top. */
      guint64 eight =
          GUINT64_TO_LE (((copies & 0x8040201008040201) + 0x7f * each_byte) >> 7 & each_byte);

      memcpy (bytes + cell, &eight, sizeof eight);
    }
  for (; cell < cells; cell++)
    bytes[cell] = bw_bits_has (bits, cell);
}

/* Fills along the rows within one word. Each round doubles the distance covered. */
static BwBits
slide (BwBits reached, BwBits leftwards, BwBits rightwards)
{
  BwBits left = reached;

  for (int by = 1; by < BW_WORD_BITS; by *= 2)
    {
      left |= left >> by & leftwards;
      leftwards &= leftwards >> by;
      reached |= reached << by & rightwards;
      rightwards &= rightwards << by;
    }
  return reached | left;
}

static BwBits
grow_word (BwBitGrid grid, const BwBits *reached, const BwBits *const ends[BW_N_DIRECTIONS],
           int word)
{
  int first = word * BW_WORD_BITS;

  return reached[word] | (bw_bits_window (grid, reached, first + 1) & ends[BW_LEFT][word])
         | (bw_bits_window (grid, reached, first - 1) & ends[BW_RIGHT][word])
         | (bw_bits_window (grid, reached, first + grid.stride) & ends[BW_UP][word])
         | (bw_bits_window (grid, reached, first - grid.stride) & ends[BW_DOWN][word]);
}

void
bw_bits_spread (BwBitGrid grid, BwBits *reached, const BwBits *const ends[BW_N_DIRECTIONS])
{
  int row = grid.stride / BW_WORD_BITS;
  const int near[] = { -row - 1, -row, -1, 0, 1, row, row + 1 };
  g_autofree guint8 *is_waiting = g_malloc (grid.words);
  g_autofree int *waiting = g_new (int, grid.words);
  int count = grid.words;

  memset (is_waiting, 1, grid.words);
  for (int i = 0; i < grid.words; i++)
    waiting[i] = i;
  for (int next = 0; count > 0; next = next + 1 == grid.words ? 0 : next + 1)
    {
      int word = waiting[next];
      BwBits grown = grow_word (grid, reached, ends, word);

      is_waiting[word] = 0;
      count--;
      if (grown == reached[word])
        continue;
      reached[word] = slide (grown, ends[BW_LEFT][word], ends[BW_RIGHT][word]);
      for (gsize i = 0; i < G_N_ELEMENTS (near); i++)
        {
          int other = word + near[i];

          if (other < 0 || other >= grid.words || is_waiting[other])
            continue;
          is_waiting[other] = 1;
          count++;
          waiting[next + count - (next + count >= grid.words ? grid.words : 0)] = other;
        }
    }
}
