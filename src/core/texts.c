#include "core/texts.h"

#include <string.h>

enum
{
  NO_BREAK_SPACE = 0xa0
};

/* Removes any of `characters` from the end of `text`. */
static void
chomp (GString *text, const char *characters)
{
  while (text->len > 0 && strchr (characters, text->str[text->len - 1]))
    g_string_truncate (text, text->len - 1);
}

/* FALSE for control characters other than the tab, for the byte order mark, and for the two
 * noncharacters that XML forbids. */
static gboolean
is_storable (gunichar character)
{
  return character == '\t'
         || (character >= ' ' && character != 0x7f && character != 0xfeff && character != 0xfffe
             && character != 0xffff);
}

char *
bw_text_clean (BwText which, const char *value)
{
  gboolean one_line = which == BW_TEXT_TITLE || which == BW_TEXT_AUTHOR;
  g_autofree char *mended =
      g_utf8_validate (value, -1, NULL) ? NULL : g_utf8_make_valid (value, -1);
  GString *text = g_string_sized_new (strlen (value));

  for (const char *at = mended ? mended : value; *at; at = g_utf8_next_char (at))
    {
      gunichar character = (guchar) *at < 0x80 ? (gunichar) *at : g_utf8_get_char (at);

      if (character == '\n')
        {
          chomp (text, " \t");
          if (text->len > 0)
            g_string_append_c (text, one_line ? ' ' : '\n');
        }
      else if (character == NO_BREAK_SPACE || character == ' ' || (character == '\t' && one_line))
        {
          if (text->len > 0 || !one_line)
            g_string_append_c (text, ' ');
        }
      else if (is_storable (character))
        g_string_append_len (text, at, g_utf8_next_char (at) - at);
    }
  chomp (text, " \t\n");
  return g_string_free (text, FALSE);
}

const char *
bw_texts_get (const BwTexts *texts, BwText which)
{
  return texts->values[which] ? texts->values[which] : "";
}

void
bw_texts_set (BwTexts *texts, BwText which, const char *value)
{
  g_autofree char *clean = value && *value ? bw_text_clean (which, value) : NULL;

  g_clear_pointer (&texts->values[which], g_ref_string_release);
  if (clean && *clean)
    texts->values[which] = g_ref_string_new (clean);
}

BwTexts
bw_texts_copy (const BwTexts *texts)
{
  for (BwText which = 0; which < BW_N_TEXTS; which++)
    if (texts->values[which])
      g_ref_string_acquire (texts->values[which]);
  return *texts;
}

void
bw_texts_clear (BwTexts *texts)
{
  for (BwText which = 0; which < BW_N_TEXTS; which++)
    g_clear_pointer (&texts->values[which], g_ref_string_release);
}

gboolean
bw_texts_equal (const BwTexts *a, const BwTexts *b)
{
  for (BwText which = 0; which < BW_N_TEXTS; which++)
    if (g_strcmp0 (a->values[which], b->values[which]) != 0)
      return FALSE;
  return TRUE;
}

gboolean
bw_texts_are_from_report (const BwTexts *texts)
{
  const char *notes = bw_texts_get (texts, BW_TEXT_NOTES);
  const char *mark = strstr (notes, BW_REPORT_MARK);

  return mark && (mark == notes || strchr ("\n \t", mark[-1]))
         && strchr ("\n", mark[strlen (BW_REPORT_MARK)]);
}
