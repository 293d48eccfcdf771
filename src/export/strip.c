#include "export/strip.h"

#include "export/noted-solutions.h"

static void
strip_texts (BwTexts *texts, const BwLevel *level, BwStrip what, BwStripped *stripped)
{
  if (what & BW_STRIP_NOTES)
    {
      /* The report mark stays, or a playtester's game would look like the designer's solution. */
      bw_texts_set (texts, BW_TEXT_NOTES,
                    bw_texts_are_from_report (texts) && !(what & BW_STRIP_TESTERS) ? BW_REPORT_MARK
                                                                                   : "");
      bw_texts_set (texts, BW_TEXT_COMMENTS, "");
    }
  if (what & BW_STRIP_NOTED_SOLUTIONS)
    stripped->noted_solutions |= bw_texts_remove_solutions (texts, level);
}

static gboolean
is_withheld (const BwSolution *solution, BwStrip what, BwStripped *stripped)
{
  /* A playtester's game is never counted as stale, even if the level has changed since. */
  if (bw_texts_are_from_report (&solution->texts))
    {
      gboolean is_removed = (what & (BW_STRIP_TESTERS | BW_STRIP_SOLUTIONS)) != 0;

      stripped->testers |= is_removed;
      return is_removed;
    }
  if (what & BW_STRIP_SOLUTIONS)
    return TRUE;
  if (!(what & BW_STRIP_STALE) || !bw_solution_is_stale (solution))
    return FALSE;
  stripped->stale_solutions++;
  return TRUE;
}

BwLevel *
bw_level_strip (const BwLevel *level, BwStrip what, BwStripped *stripped)
{
  BwLevel *copy = bw_level_copy (level);
  BwStripped ignored = { 0 };

  stripped = stripped ? stripped : &ignored;
  strip_texts (&copy->texts, level, what, stripped);
  for (guint i = copy->n_solutions; i-- > 0;)
    if (is_withheld (&copy->solutions[i], what, stripped))
      bw_level_remove_solution (copy, i);
    else
      strip_texts (&copy->solutions[i].texts, level, what, stripped);
  if (what & BW_STRIP_SOLUTIONS)
    {
      copy->record.flags &= ~BW_RECORD_SOLVED;
      copy->record.moves = copy->record.pushes = 0;
    }
  return copy;
}

BwCollection *
bw_collection_strip (const BwCollection *collection, BwStrip what, BwStripped *stripped)
{
  if (!what)
    return bw_collection_ref (collection);

  g_autoptr (GPtrArray) old = bw_collection_dup_levels (collection);
  g_autoptr (GPtrArray) levels = bw_levels_new ();
  BwStripped ignored = { 0 };

  stripped = stripped ? stripped : &ignored;
  /* If the collection is itself a report, everything but its boards and titles is the
   * playtester's. */
  if ((what & BW_STRIP_TESTERS) && bw_texts_are_from_report (&collection->texts))
    {
      what |= BW_STRIP_SOLUTIONS | BW_STRIP_NOTES;
      stripped->testers = TRUE;
    }
  for (guint i = 0; i < old->len; i++)
    g_ptr_array_add (levels, bw_level_strip (old->pdata[i], what, stripped));

  BwCollection *result = bw_collection_with_levels (collection, levels);

  strip_texts (&result->texts, NULL, what, stripped);
  return result;
}
