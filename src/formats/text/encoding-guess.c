/* Guesses a legacy encoding by how ordinary the bytes would be as text in each. */
#include <stdlib.h>
#include <string.h>

#include "formats/text/encoding.h"

/* A byte that is plain text in an encoding scores USUAL. */
enum
{
  ODD = -5,
  RARE = 2,
  PLAUSIBLE = 7,
  LIKELY = 9,
  USUAL = 10
};

/* A high byte and its neighbours. */
typedef struct
{
  guchar before, byte, after, second_after;
} Spot;

typedef struct
{
  const char *name;
  int (*score) (Spot spot);
  int width; /* the bytes that a high byte begins */
  gint64 total;
} Candidate;

static gboolean
within (guchar byte, guchar low, guchar high)
{
  return byte >= low && byte <= high;
}

static gboolean
touches_latin (Spot spot)
{
  return g_ascii_isalpha (spot.before) || g_ascii_isalpha (spot.after);
}

static int
score_western (Spot spot)
{
  gboolean alone = spot.before < 0x80 && spot.after < 0x80;

  if (spot.byte == 0xa0)
    return LIKELY;
  if (spot.byte >= 0xc0 || strchr ("\x8a\x8c\x8e\x9a\x9c\x9e", spot.byte))
    return touches_latin (spot) ? USUAL : alone ? PLAUSIBLE : 0;
  if (strchr ("\x80\x84\x85\x91\x92\x93\x94\x95\x96\x97\x99\xa1\xa3\xa7\xa9\xab\xae\xb0\xb2\xb4\xb7"
              "\xba\xbb\xbf",
              spot.byte))
    return alone ? LIKELY : RARE;
  return 0;
}

static int
score_cyrillic (Spot spot)
{
  if (touches_latin (spot))
    return ODD;
  if (spot.before < 0xc0 && spot.after < 0xc0)
    return RARE;
  if (spot.byte >= 0xe0 || spot.byte == 0xb8)
    return LIKELY;
  return spot.byte >= 0xc0 && spot.before < 0x80 ? LIKELY : RARE;
}

/* One ideograph in the middle of a Latin word is two accented letters. */
static gboolean
splits_latin (Spot spot)
{
  return g_ascii_isalpha (spot.before) && g_ascii_isalpha (spot.second_after);
}

static int
score_gb (Spot spot)
{
  if (splits_latin (spot))
    return ODD;
  if (spot.after < 0xa1)
    return RARE;
  if (within (spot.byte, 0xb0, 0xd7))
    return USUAL;
  return within (spot.byte, 0xa1, 0xa3) ? LIKELY : RARE + RARE;
}

static int
score_big5 (Spot spot)
{
  if (splits_latin (spot))
    return ODD;
  return within (spot.byte, 0xa1, 0xc6) ? LIKELY - 1 : 0;
}

static int
score_japanese (Spot spot)
{
  if (g_ascii_isalpha (spot.before) && spot.after < 0x80)
    return ODD;
  if (within (spot.byte, 0x81, 0x83))
    return LIKELY;
  return within (spot.byte, 0x88, 0x98) ? PLAUSIBLE - 1 : 0;
}

static void
add_up (Candidate *candidate, const guchar *data, gsize size)
{
  guchar before = 0;

  for (gsize i = 0; i < size;)
    {
      if (data[i] < 0x80)
        {
          before = data[i++];
          continue;
        }

      Spot spot = { before, data[i], i + 1 < size ? data[i + 1] : 0,
                    i + 2 < size ? data[i + 2] : 0 };

      /* Only high bytes count, so that the totals compare. */
      candidate->total +=
          (gint64) candidate->score (spot) * (candidate->width == 2 && spot.after >= 0x80 ? 2 : 1);
      before = data[i];
      i += candidate->width;
    }
}

GStrv
bw_encoding_guess (const char *data, gsize size)
{
  Candidate candidates[] = {
    { "WINDOWS-1252", score_western, 1 },
    { "GB18030", score_gb, 2 },
    { "BIG5", score_big5, 2 },
    { "CP932", score_japanese, 2 },
    { "WINDOWS-1251", score_cyrillic, 1 },
  };
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (candidates); i++)
    add_up (&candidates[i], (const guchar *) data, size);
  for (gsize round = 0; round < G_N_ELEMENTS (candidates); round++)
    {
      Candidate *best = candidates;

      for (gsize i = 1; i < G_N_ELEMENTS (candidates); i++)
        if (candidates[i].total > best->total)
          best = &candidates[i];
      if (best->total <= 0)
        break;
      g_strv_builder_add (names, best->name);
      best->total = 0;
    }
  /* Every byte is something in Latin-1. */
  g_strv_builder_add_many (names, "WINDOWS-1252", "ISO-8859-1", NULL);
  return g_strv_builder_end (names);
}
