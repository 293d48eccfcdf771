#include "formats/text/markup.h"

#include <string.h>

enum
{
  LONGEST_NAME = 12,
  LONGEST_TAG = 4096
};

/* Each name has a space on both sides. */
static const char *const tag_names[] = {
  [BW_TAG_STYLE] = " a b i u s em strong span big small color size url center left nobr ",
  [BW_TAG_FRAME] = " code codebox tt font mono fixed kbd samp quote spoiler hide noparse nowiki ",
  [BW_TAG_BREAK] = " br ",
  [BW_TAG_BLOCK] = (" html head meta body div p h1 h2 h3 h4 h5 h6 hr ul ol li dl dt dd table tr "
                    "caption blockquote section article header footer main nav figure figcaption "
                    "details summary "),
  [BW_TAG_VERBATIM] = " pre textarea xmp listing ",
  [BW_TAG_CELL] = " td th ",
  [BW_TAG_TITLE] = " title ",
  [BW_TAG_HIDDEN] = " script style template ",
};

BwTagKind
bw_tag_kind (const char *name, gsize length)
{
  char word[LONGEST_NAME + 3] = " ";

  if (length == 0 || length > LONGEST_NAME)
    return BW_TAG_UNKNOWN;
  for (gsize i = 0; i < length; i++)
    word[i + 1] = g_ascii_tolower (name[i]);
  word[length + 1] = ' ';
  for (BwTagKind kind = BW_TAG_STYLE; kind <= BW_TAG_HIDDEN; kind++)
    if (strstr (tag_names[kind], word))
      return kind;
  return BW_TAG_UNKNOWN;
}

BwTag
bw_markup_tag (const char *at, const char *end)
{
  if (end - at < 3 || (*at != '<' && *at != '['))
    return (BwTag){ 0 };

  const char *name = at + 1 + (at[1] == '/');
  gsize length = strcspn (name, *at == '<' ? "<> \t\n/" : "[]= :\n");
  BwTagKind kind = bw_tag_kind (name, length);
  gboolean is_quoted = FALSE;

  /* A second opening bracket ends the search, so that a run of them takes linear time. */
  for (const char *stop = name + length;
       kind && stop < end && stop - at < LONGEST_TAG && *stop != *at; stop++)
    if (*stop == '"' && *at == '<')
      is_quoted = !is_quoted;
    else if (*stop == (*at == '<' ? '>' : ']') && !is_quoted)
      return (BwTag){ kind, at[1] == '/', stop + 1 - at };
  return (BwTag){ 0 };
}
