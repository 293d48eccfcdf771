#include "core/credit.h"

#include "core/property.h"

static char *
dup_source_line (const BwTexts *collection, const char *name)
{
  const char *source =
      bw_texts_has (collection, BW_TEXT_TITLE) ? bw_texts_get (collection, BW_TEXT_TITLE) : name;
  g_autofree char *clean = source ? bw_text_clean (BW_TEXT_TITLE, source) : NULL;

  return clean && *clean ? g_strconcat ("Source: ", clean, NULL) : NULL;
}

static BwLevel *
replace_by_copy (GPtrArray *levels, guint index)
{
  g_autoptr (BwLevel) old = levels->pdata[index];

  return levels->pdata[index] = bw_level_copy (old);
}

void
bw_credit_levels (GPtrArray *levels, const BwTexts *collection, const char *name)
{
  g_autofree char *source = dup_source_line (collection, name);

  for (guint i = 0; i < levels->len && (source || bw_texts_has (collection, BW_TEXT_AUTHOR)); i++)
    {
      BwTexts *texts = &replace_by_copy (levels, i)->texts;
      g_autofree char *notes = g_strjoin ("\n", bw_texts_get (texts, BW_TEXT_NOTES), source, NULL);
      g_autofree char *own = bw_notes_dup_value (bw_texts_get (texts, BW_TEXT_NOTES), "Source");

      if (!bw_texts_has (texts, BW_TEXT_AUTHOR))
        bw_texts_set (texts, BW_TEXT_AUTHOR, bw_texts_get (collection, BW_TEXT_AUTHOR));
      if (!own)
        bw_texts_set (texts, BW_TEXT_NOTES, notes);
    }
}

void
bw_uncredit_levels (GPtrArray *levels, const BwTexts *collection, const char *name)
{
  g_autofree char *source = dup_source_line (collection, name);

  for (guint i = 0; source && i < levels->len; i++)
    {
      const char *notes =
          bw_texts_get (&((const BwLevel *) levels->pdata[i])->texts, BW_TEXT_NOTES);
      const char *last = strrchr (notes, '\n') ? strrchr (notes, '\n') + 1 : notes;

      if (!g_str_equal (last, source))
        continue;

      g_autofree char *rest = g_strndup (notes, last - notes);
      BwTexts *texts = &replace_by_copy (levels, i)->texts;

      bw_texts_set (texts, BW_TEXT_NOTES, rest);
      if (g_str_equal (bw_texts_get (texts, BW_TEXT_AUTHOR),
                       bw_texts_get (collection, BW_TEXT_AUTHOR)))
        bw_texts_set (texts, BW_TEXT_AUTHOR, "");
    }
}
