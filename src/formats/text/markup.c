#include "formats/text/markup.h"

#include <string.h>

enum
{
  LONGEST_NAME = 12,
  LONGEST_TAG = 4096,
  FIRST_LATIN = 0xa0
};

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

/* In the order of their codes, from FIRST_LATIN. */
static const char latin_names[] =
    " nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn "
    "sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave "
    "Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml "
    "ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN "
    "szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave "
    "iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute "
    "ucirc "
    "uuml yacute thorn yuml ";

static const struct
{
  const char *name;
  gunichar character;
} other_names[] = {
  { "amp", '&' },      { "lt", '<' },       { "gt", '>' },        { "quot", '"' },
  { "apos", '\'' },    { "num", '#' },      { "dollar", '$' },    { "commat", '@' },
  { "ast", '*' },      { "plus", '+' },     { "period", '.' },    { "lowbar", '_' },
  { "vert", '|' },     { "ensp", ' ' },     { "emsp", ' ' },      { "numsp", ' ' },
  { "ndash", 0x2013 }, { "mdash", 0x2014 }, { "lsquo", 0x2018 },  { "rsquo", 0x2019 },
  { "ldquo", 0x201c }, { "rdquo", 0x201d }, { "hellip", 0x2026 },
};

static gsize
measure_name (const char *at, const char *end)
{
  gsize length = 0;

  while (at + length < end && length <= LONGEST_NAME && g_ascii_isalnum (at[length]))
    length++;
  return length;
}

/* Where a name stands in a list that has a space around each; or NULL. */
static const char *
find_name (const char *list, const char *name, gsize length, gboolean in_any_case)
{
  char word[LONGEST_NAME + 4] = " ";

  for (gsize i = 0; i < length; i++)
    word[i + 1] = (char) (in_any_case ? g_ascii_tolower (name[i]) : name[i]);
  word[length + 1] = ' ';
  return strstr (list, word);
}

BwTag
bw_markup_tag (const char *at, const char *end)
{
  if (end - at < 3 || (*at != '<' && *at != '['))
    return (BwTag){ 0 };

  BwTag tag = { .closes = at[1] == '/' };
  const char *name = at + 1 + tag.closes;
  gsize length = measure_name (name, end);
  const char *stop = name + length;

  if (!g_ascii_isalpha (*name))
    return (BwTag){ 0 };
  /* A second opening bracket ends the search, so that a run of them is looked at once. */
  while (stop < end && stop - at < LONGEST_TAG && *stop != *at && *stop != (*at == '<' ? '>' : ']'))
    stop++;
  if (stop == end || *stop != (*at == '<' ? '>' : ']'))
    return (BwTag){ 0 };
  tag.length = stop + 1 - at;
  for (BwTagKind kind = BW_TAG_STYLE; kind <= BW_TAG_HIDDEN && !tag.kind; kind++)
    if (strchr (*at == '<' ? "> \t\n/" : "]= :", name[length])
        && find_name (tag_names[kind], name, length, TRUE))
      tag.kind = kind;
  return tag;
}

static gunichar
look_up (const char *name, gsize length)
{
  const char *latin = find_name (latin_names, name, length, FALSE);
  gunichar character = FIRST_LATIN;

  for (gsize i = 0; i < G_N_ELEMENTS (other_names); i++)
    if (strlen (other_names[i].name) == length && strncmp (other_names[i].name, name, length) == 0)
      return other_names[i].character;
  for (const char *at = latin_names; latin && at < latin; at++)
    character += *at == ' ';
  return latin ? character : 0;
}

gsize
bw_markup_take_entity (const char *at, const char *end, GString *out)
{
  if (*at != '&' || end - at < 4)
    return 0;

  gboolean is_number = at[1] == '#';
  gboolean is_hex = is_number && g_ascii_tolower (at[2]) == 'x';
  const char *name = at + 1 + is_number + is_hex;
  gsize length = measure_name (name, end);
  gboolean is_closed = name + length < end && name[length] == ';';
  guint64 code =
      is_number ? g_ascii_strtoull (name, NULL, is_hex ? 16 : 10) : look_up (name, length);

  /* Old pages leave the semicolon off their no-break spaces. */
  if (length == 0 || (!is_closed && code != FIRST_LATIN) || code < '\t' || code > G_MAXUINT32
      || !g_unichar_validate (code))
    return 0;
  g_string_append_unichar (out, code < ' ' || g_unichar_isspace (code) ? ' ' : code);
  return name + length + is_closed - at;
}
