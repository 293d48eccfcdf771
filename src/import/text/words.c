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
    "slot target goal dock storage destination",
    "box crate",
    "man player hero worker keeper pusher",
    "brick",
    "wall",
  };

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (is_among (word, length, words[i]))
      return 1 << i;
  return 0;
}

BwTraits
bw_name_traits (const char *name)
{
  BwTraits all = 0;
  BwTraits last = 0;

  while (*name)
    {
      gsize length = 1;

      if (g_ascii_isalpha (*name))
        {
          while (g_ascii_islower (name[length])
                 || (g_ascii_isupper (name[length]) && g_ascii_isupper (name[length - 1])))
            length++;
          last = word_traits (name, length);
          all |= last;
        }
      name += length;
    }
  /* "wallColour" is no wall. */
  return last ? all : 0;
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
