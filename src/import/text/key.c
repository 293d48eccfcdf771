#include "import/text/key.h"

#include <string.h>

#include "import/text/words.h"

enum
{
  MOST_LINE = 400,
  MOST_LINES_BETWEEN = 3
};

static const char quotes[] = "'\"`";
/* Between a symbol and its meaning; of two that start alike, the longer first. */
static const char *const links[] = { "=>", "->", "--", "=", ":", "-", "：", "→", "—", "、", "|" };

/* Entries that stand close together. */
typedef struct
{
  BwLegend legend;
  guint last_line;
} Key;

static gboolean
is_ideograph (gunichar code)
{
  return g_unichar_isalpha (code) && g_unichar_iswide (code);
}

/* A lone letter may be a symbol. */
static gboolean
starts_word (const char *at)
{
  return is_ideograph (g_utf8_get_char (at))
         || (g_unichar_isalpha (g_utf8_get_char (at))
             && g_unichar_isalpha (g_utf8_get_char (g_utf8_next_char (at)))
             && !is_ideograph (g_utf8_get_char (g_utf8_next_char (at))));
}

static const char *
skip_gap (const char *at)
{
  while (*at && !starts_word (at))
    at = g_utf8_next_char (at);
  return at;
}

static const char *
skip_phrase (const char *at)
{
  for (;;)
    if (g_unichar_isalpha (g_utf8_get_char (at)))
      at = g_utf8_next_char (at);
    else if (*at && strchr (" _-/+", *at) && starts_word (at + 1))
      at++;
    else if (g_str_has_prefix (at, " a ") && starts_word (at + 3))
      at += 3;
    else
      return at;
}

static gsize
measure_link (const char *text, gboolean (*has) (const char *text, const char *link))
{
  for (gsize i = 0; i < G_N_ELEMENTS (links); i++)
    if (has (text, links[i]))
      return strlen (links[i]);
  return 0;
}

static char *
dup_last_symbol (char *gap)
{
  gsize length = strlen (gap);

  /* The meaning may be in quotes too. */
  if (length > 1 && strchr (quotes, gap[length - 1]))
    gap[length - 1] = '\0';
  length = strlen (g_strchomp (gap));
  if (measure_link (gap, g_str_has_suffix) < length)
    gap[length - measure_link (gap, g_str_has_suffix)] = '\0';
  length = strlen (g_strchomp (gap));
  if (length > 1 && gap[length - 1] == '.' && g_ascii_isdigit (gap[length - 2]))
    length--;

  const char *end = gap + length;
  const char *last = g_utf8_find_prev_char (gap, end);
  const char *before = last ? g_utf8_find_prev_char (gap, last) : NULL;

  if (before && before > gap && strchr (quotes, *last) && before[-1] == *last)
    return g_strndup (before, last - before);
  while (last && last > gap && g_ascii_isdigit (*last) && g_ascii_isdigit (last[-1]))
    last--;
  return last ? g_strndup (last, end - last) : NULL;
}

static char *
dup_first_symbol (const char *gap)
{
  gap += strspn (gap, quotes);
  gap += strspn (gap, " \t");
  gap += measure_link (gap, g_str_has_prefix);
  gap += strspn (gap, " \t");
  gap += *gap && strchr (quotes, *gap) && gap[1];
  if (g_ascii_isdigit (*gap))
    return g_strndup (gap, strspn (gap, "0123456789"));
  return *gap ? g_utf8_substring (gap, 0, 1) : NULL;
}

static gboolean
is_complete (const BwLegend *legend)
{
  return *legend->symbols[BW_BOX0] && *legend->symbols[BW_WALL]
         && (*legend->symbols[BW_SLOT] || *legend->symbols[BW_MAN0]);
}

static void
add_entry (Key *key, guint line, const char *symbol, BwCellRole role)
{
  if (!symbol || strlen (symbol) >= BW_SYMBOL_SIZE || role >= BW_OUTSIDE
      || role == (BwCellRole) BW_LAND)
    return;
  if (line > key->last_line + MOST_LINES_BETWEEN)
    {
      if (is_complete (&key->legend))
        return;
      key->legend = (BwLegend){ 0 };
    }
  key->last_line = line;
  for (guint other = 0; other < BW_N_ROLES; other++)
    if (g_str_equal (key->legend.symbols[other], symbol))
      return;
  if (!*key->legend.symbols[role])
    g_strlcpy (key->legend.symbols[role], symbol, BW_SYMBOL_SIZE);
}

/* `keys` are for symbols before their meanings, and after them. */
static void
read_line (Key keys[2], const char *text, guint line)
{
  for (const char *gap = text, *start, *end; *(start = skip_gap (gap)); gap = end)
    {
      end = skip_phrase (start);

      g_autofree char *phrase = g_strndup (start, end - start);
      BwCellRole role = bw_traits_role (bw_phrase_traits (phrase));

      if (role == BW_NO_ROLE)
        continue;

      g_autofree char *before = g_strndup (gap, start - gap);
      g_autofree char *after = g_strndup (end, skip_gap (end) - end);
      gboolean is_taken =
          gap > text && measure_link (before + strspn (before, " \"'"), g_str_has_prefix) > 0;
      g_autofree char *leader = is_taken ? NULL : dup_last_symbol (before);
      g_autofree char *follower = dup_first_symbol (after);

      add_entry (&keys[0], line, leader, role);
      add_entry (&keys[1], line, follower, role);
    }
}

BwLegend
bw_find_key (const char *text)
{
  Key keys[2] = { 0 };

  for (guint line = 1; *text; line++)
    {
      gsize length = strcspn (text, "\n");
      char copy[MOST_LINE];

      if (length < sizeof copy)
        {
          memcpy (copy, text, length);
          copy[length] = '\0';
          read_line (keys, copy, line);
        }
      text += length + (text[length] != '\0');
    }
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (is_complete (&keys[i].legend))
      return keys[i].legend;
  return (BwLegend){ 0 };
}
