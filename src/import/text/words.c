#include "import/text/words.h"

#include <string.h>

static gboolean
is_among (const char *word, gsize length, const char *words)
{
  while (*words)
    {
      gsize size = strcspn (words, " ");

      if (size == length && g_ascii_strncasecmp (word, words, length) == 0)
        return TRUE;
      words += size + (words[size] == ' ');
    }
  return FALSE;
}

gboolean
bw_word_is_among (const char *word, const char *words)
{
  return is_among (word, strlen (word), words);
}

gboolean
bw_key_is_title (const char *key)
{
  return bw_word_is_among (key, "title name label caption levelname level_name nom nombre titel "
                                "titre 标题 標題 名称 名稱");
}

gboolean
bw_key_is_prose (const char *key)
{
  return bw_word_is_among (key, "author notes solution description hint comment");
}

static BwTraits
word_traits (const char *word, gsize length)
{
  /* In the order of the traits. */
  static const char *const words[] = {
    "land floor ground background",
    "outside void",
    "slot target goal dock storage destination dest spot correct",
    "box crate cargo",
    "man player hero worker keeper pusher robot",
    "brick",
    "wall",
  };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (is_among (word, length, words[i]))
      return 1 << i;
  return 0;
}

/* Moves `at` to the next word, and returns its length; "boxOnGoal" has three. */
static gsize
find_word (const char **at)
{
  gsize length = 1;

  while (**at && !g_ascii_isalpha (**at))
    ++*at;
  if (!**at)
    return 0;
  while (g_ascii_islower ((*at)[length])
         || (g_ascii_isupper ((*at)[length]) && g_ascii_isupper ((*at)[length - 1])))
    length++;
  return length;
}

BwTraits
bw_name_traits (const char *name)
{
  BwTraits all = 0;
  BwTraits last = 0;

  for (gsize length; (length = find_word (&name)); name += length)
    all |= last = word_traits (name, length);
  /* "wallColour" is no wall. */
  return last ? all : 0;
}

static BwTraits
find_ideographs (const char *phrase)
{
  static const struct
  {
    BwTraits trait;
    const char *words[9];
  } lists[] = {
    { BW_IS_SLOT, { "目标", "目標", "目的", "终点", "終點", "ゴール", "置く場所", "목표" } },
    { BW_IS_BOX, { "箱", "荷物", "상자", "박스" } },
    { BW_IS_MAN, { "人", "玩家", "主角", "プレイヤー", "플레이어" } },
    { BW_IS_WALL, { "墙", "牆", "壁", "벽" } },
  };
  BwTraits all = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const char *const *word = lists[i].words; *word; word++)
      all |= strstr (phrase, *word) ? lists[i].trait : 0;
  return all;
}

BwTraits
bw_phrase_traits (const char *phrase)
{
  BwTraits all = g_str_is_ascii (phrase) ? 0 : find_ideographs (phrase);

  for (gsize length; (length = find_word (&phrase)); phrase += length)
    {
      all |= word_traits (phrase, length);
      if (length > 2 && g_ascii_tolower (phrase[length - 1]) == 's')
        all |= word_traits (phrase, length - 1) | word_traits (phrase, length - 2);
    }
  return all;
}

gboolean
bw_phrase_has_word (const char *phrase, const char *words)
{
  for (gsize length; (length = find_word (&phrase)); phrase += length)
    if (is_among (phrase, length, words))
      return TRUE;
  return FALSE;
}

BwCellRole
bw_traits_role (BwTraits traits)
{
  BwBlock ground = traits & BW_IS_SLOT ? BW_SLOT : BW_LAND;

  if (traits & BW_IS_MAN)
    return bw_block_man_in (ground);
  if (traits & BW_IS_BOX)
    return bw_block_box_in (ground);
  if (traits & (BW_IS_WALL | BW_IS_BRICK))
    return (BwCellRole) (traits & BW_IS_WALL ? BW_WALL : BW_BRICK);
  if (traits & (BW_IS_SLOT | BW_IS_LAND))
    return ground;
  return traits ? BW_OUTSIDE : BW_NO_ROLE;
}
