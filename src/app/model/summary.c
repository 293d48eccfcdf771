#include "app/model/summary.h"

#include <glib/gi18n.h>

#include "app/model/proposals.h"

void
bw_summary_clear (BwSummary *summary)
{
  g_clear_pointer (&summary->headline, g_free);
  g_clear_pointer (&summary->details, g_free);
}

static BwSummary
summary_make (BwTone tone, const char *headline, const char *details, BwOffer offers)
{
  return (BwSummary){ tone, g_strdup (headline), g_strdup (details), offers };
}

char *
bw_answer_dup_headline (const BwAnswer *answer)
{
  if (answer->verdict == BW_VERDICT_SOLVABLE)
    return g_strdup_printf (
        ngettext ("Solvable in %u push", "Solvable in %u pushes", answer->pushes), answer->pushes);
  return g_strdup (answer->verdict == BW_VERDICT_UNSOLVABLE ? _("Unsolvable")
                                                            : _("Unknown whether solvable"));
}

static BwSummary
summarize_work (const BwWork *work)
{
  if (!bw_work_is_slow (work))
    return (BwSummary){ BW_TONE_WAITING, .is_changing = TRUE };
  return summary_make (BW_TONE_OPEN, _("Searching…"), NULL, BW_OFFER_STOP);
}

static BwSummary
summarize_report (const char *verdict)
{
  const char *end = strchr (verdict, '\n');

  return (BwSummary){ BW_TONE_GOOD, g_strndup (verdict, strcspn (verdict, "\n")),
                      end ? g_strdup (end + 1) : NULL, BW_OFFER_STEP };
}

static BwSummary
summarize_solution (const BwLiveVerdict *live)
{
  const BwAnswer *answer = live->finding->answer;
  BwSummary summary = { BW_TONE_GOOD, bw_answer_dup_headline (answer), NULL,
                        BW_OFFER_WATCH | BW_OFFER_KEEP };

  if (answer->optimal)
    summary.details = g_strdup (_("Proven to be the fewest"));
  else if (bw_work_is_slow (live->work))
    {
      summary.details = g_strdup (_("Looking for fewer pushes…"));
      summary.offers |= BW_OFFER_STOP;
    }
  else if (live->work)
    summary.is_changing = TRUE;
  else
    {
      summary.details = g_strdup (_("Fewer pushes may be possible"));
      summary.offers |= BW_OFFER_LONGER;
    }
  return summary;
}

static BwSummary
summarize_level (const BwLiveVerdict *live)
{
  const BwAnswer *answer = live->finding ? live->finding->answer : NULL;

  if (answer && answer->verdict == BW_VERDICT_SOLVABLE)
    return summarize_solution (live);
  if (live->work)
    return summarize_work (live->work);
  if (!answer)
    return summary_make (BW_TONE_OPEN, _("Not searched"), NULL, BW_OFFER_SEARCH);
  if (answer->verdict == BW_VERDICT_UNKNOWN)
    return (BwSummary){ BW_TONE_OPEN, bw_answer_dup_headline (answer), g_strdup (answer->message),
                        BW_OFFER_LONGER };
  return (BwSummary){ BW_TONE_BAD, bw_answer_dup_headline (answer), g_strdup (answer->message),
                      (answer->cells->len > 0 ? BW_OFFER_CELLS : 0)
                          | (live->editor->play ? 0 : BW_OFFER_REPAIR) };
}

static char *
describe_hint (const BwPush *push)
{
  static const char *const formats[BW_N_DIRECTIONS] = {
    /* clang-format off */
    N_("Push the box at [%d, %d] left"),
    N_("Push the box at [%d, %d] up"),
    N_("Push the box at [%d, %d] right"),
    N_("Push the box at [%d, %d] down"),
                                               /* clang-format on */
                                            };

  return g_strdup_printf (_(formats[push->direction]), push->box.x, push->box.y);
}

static BwSummary
summarize_position (const BwProspect *prospect)
{
  const BwPush *hint = bw_prospect_hint (prospect);
  const BwWork *work = bw_prospect_work (prospect);

  if (prospect->verdict == BW_VERDICT_SOLVABLE)
    return (BwSummary){ BW_TONE_GOOD,
                        hint ? describe_hint (hint)
                             : g_strdup (_("Can still be won")),
                                         g_strdup_printf (ngettext ("%u more push is enough",
                                                                    "%u more pushes are enough",
                                                                    prospect->pushes_left),
                                                          prospect->pushes_left),
                                         BW_OFFER_HINT };
  if (prospect->verdict == BW_VERDICT_UNSOLVABLE && !bw_work_is_slow (work))
    return prospect->lost->len == 0 ? summary_make (
        BW_TONE_BAD, _("Unsolvable"), _("The level cannot be won from its start."), 0)
        : summary_make (BW_TONE_BAD, _("Can no longer be won"), prospect->editor->play->warning,
                                        BW_OFFER_BACK);
  if (work)
    return summarize_work (work);
  if (bw_prospect_has_failed (prospect))
    return summary_make (BW_TONE_OPEN, _("Unknown whether it can be won"), NULL, BW_OFFER_LONGER);
  return summary_make (BW_TONE_OPEN, _("Not searched"), NULL, BW_OFFER_SEARCH);
}

BwSummary
bw_editor_summarize (const BwEditor *self)
{
  if (self->prospect->pushes)
    return summarize_position (self->prospect);
  if (self->report->verdict)
    return summarize_report (self->report->verdict);

  BwSummary summary =
      self->shown->kind->needs_solver ? summarize_level (self->live) : (BwSummary){ 0 };

  /* They would act on the level, and not on the variant that the words are about. */
  if (self->proposals->preview)
    summary.offers = 0;
  return summary;
}
