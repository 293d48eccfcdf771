#include "core/strip.h"

static void
strip_texts (BwTexts *texts, BwStrip what)
{
  for (BwText which = BW_TEXT_NOTES; (what & BW_STRIP_NOTES) && which <= BW_TEXT_COMMENTS; which++)
    bw_texts_set (texts, which, "");
}

static BwLevel *
strip_level (const BwLevel *level, BwStrip what)
{
  BwLevel *copy = bw_level_copy (level);

  strip_texts (&copy->texts, what);
  for (guint i = copy->n_solutions; i-- > 0;)
    if ((what & BW_STRIP_SOLUTIONS)
        || ((what & BW_STRIP_STALE) && bw_solution_is_stale (&copy->solutions[i])))
      bw_level_remove_solution (copy, i);
    else
      strip_texts (&copy->solutions[i].texts, what);
  if (what & BW_STRIP_SOLUTIONS)
    {
      copy->record.flags &= ~BW_RECORD_SOLVED;
      copy->record.moves = copy->record.pushes = 0;
    }
  return copy;
}

BwCollection *
bw_collection_strip (const BwCollection *collection, BwStrip what)
{
  if (!what)
    return bw_collection_ref (collection);

  g_autoptr (GPtrArray) old = bw_collection_dup_levels (collection);
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  for (guint i = 0; i < old->len; i++)
    g_ptr_array_add (levels, strip_level (old->pdata[i], what));

  BwCollection *stripped = bw_collection_with_levels (collection, levels);

  strip_texts (&stripped->texts, what);
  return stripped;
}

guint
bw_collection_count_stale (const BwCollection *collection)
{
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (collection);
  guint count = 0;

  for (guint i = 0; i < levels->len; i++)
    for (guint k = 0; k < ((const BwLevel *) levels->pdata[i])->n_solutions; k++)
      count += bw_solution_is_stale (&((const BwLevel *) levels->pdata[i])->solutions[k]);
  return count;
}
