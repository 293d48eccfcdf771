#include "import/text/text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "import/text/credit.h"
#include "import/text/survey.h"

enum
{
  MOST_GUESSED = 3, /* findings */
  MOST_NAMED = 10   /* places that are left out */
};

/* A cost that halves a finding's worth, and one that is as good as none. */
static const double halving_cost = 3;
static const double slight_cost = 1.5;
/* More than that of walls that do not close. */
static const double hopeless_cost = 26;

static gboolean
has_stated (const BwScan *scan)
{
  for (guint i = 1; i < scan->n_symbols; i++)
    if (scan->symbols[i].stated != BW_NO_ROLE)
      return TRUE;
  return FALSE;
}

/* Settles which roles are stated, and returns the cost of the best reading at a glance. The names
 * in a source may mean something else, so they count only where they do no harm. */
static double
settle (BwGridSet *finding, const BwLegend *given)
{
  BwScan *scan = finding->scan;
  gboolean has_hints = !finding->trusts_roles && has_stated (scan);

  bw_scan_state (scan, given);

  double cost = bw_guess_glance (scan, NULL);

  if (!has_hints || cost < slight_cost)
    return cost;

  g_autofree BwScan *bare = g_memdup2 (scan, sizeof *scan);

  for (guint i = 1; i < bare->n_symbols; i++)
    bare->symbols[i].stated = BW_NO_ROLE;
  bw_scan_state (bare, given);

  double bare_cost = bw_guess_glance (bare, NULL);

  if (bare_cost + slight_cost < cost)
    *scan = *bare;
  return MIN (cost, bare_cost);
}

/* Takes the finding of most worth out of those that are left; NULL if none has any. */
static BwGridSet *
take_best (GPtrArray *findings, const BwLegend *given, BwProgress *progress)
{
  guint best = 0;
  double best_worth = 0;

  for (guint i = 0; i < findings->len && bw_progress_update (progress, i, findings->len, NULL); i++)
    {
      BwGridSet *finding = findings->pdata[i];
      guint matches = given ? bw_scan_count_matches (finding->scan, given) : 1;
      double worth = (double) matches * finding->scan->grids->len;

      /* The earlier is the likelier, so the later must be clearly better. */
      if (worth <= best_worth * 1.1)
        continue;
      if (!finding->is_settled)
        finding->cost = settle (finding, given);
      finding->is_settled = TRUE;
      worth *= exp2 (-finding->cost / halving_cost);
      if (worth > best_worth * 1.1)
        {
          best = i;
          best_worth = worth;
        }
    }
  return best_worth > 0 ? g_ptr_array_steal_index (findings, best) : NULL;
}

/* NULL if it makes no level. A legend that the user gives, or a known format, needs no proof. */
static BwGuess *
guess (const BwGridSet *finding, const BwLegend *given, BwProgress *progress)
{
  g_autoptr (BwGuess) found = bw_guess_legend (finding->scan, progress, NULL);

  return found
                 && (given || finding->trusts_roles
                     || bw_grid_set_is_credible (finding, &found->roles))
             ? g_steal_pointer (&found)
             : NULL;
}

/* Whether a grid of the scan has one of these lines. */
static gboolean
covers (const BwScan *scan, BwLines lines)
{
  guint low = 0;

  for (guint high = scan->grids->len; low < high;)
    if (bw_scan_grid (scan, (low + high) / 2)->last_line < lines.line)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low < scan->grids->len && bw_scan_grid (scan, low)->line <= lines.last_line;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return (int) ((const BwLines *) a)->line - (int) ((const BwLines *) b)->line;
}

static gboolean
has_levels (const BwGridSet *finding, BwProgress *progress)
{
  g_autoptr (BwGuess) found = bw_guess_glance (finding->scan, NULL) > 2 * halving_cost
                                  ? NULL
                                  : guess (finding, NULL, progress);

  return found != NULL;
}

/* A file may hold levels in two forms, of which only one can be taken. */
static void
note_other_findings (BwGridSet *chosen, const GPtrArray *findings, BwProgress *progress)
{
  for (guint i = 0; i < findings->len; i++)
    {
      const BwGridSet *other = findings->pdata[i];
      guint count = chosen->left_out->len;

      for (guint k = 0; other->n_enclosed > 0 && k < other->scan->grids->len; k++)
        {
          BwLines lines = { bw_scan_grid (other->scan, k)->line,
                            bw_scan_grid (other->scan, k)->last_line };

          if (!covers (chosen->scan, lines))
            bw_grid_set_leave_out (chosen, lines);
        }
      if (chosen->left_out->len > count && !has_levels (other, progress))
        g_array_set_size (chosen->left_out, count);
    }
  g_array_sort (chosen->left_out, compare_lines);
}

static void
doubt_left_out (const GArray *left_out, GPtrArray *doubts)
{
  guint count = 0;

  for (guint i = 0, reached = 0; i < left_out->len; i++)
    {
      BwLines lines = g_array_index (left_out, BwLines, i);

      if (lines.line > reached && ++count <= MOST_NAMED)
        g_ptr_array_add (doubts,
                         g_strdup_printf (_ ("What begins on line %u looks like a grid, but "
                                             "not like the levels, and was left out"),
                                          lines.line));
      reached = MAX (reached, lines.last_line);
    }
  if (count > MOST_NAMED)
    g_ptr_array_add (
        doubts, g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u more grid was left out",
                                              "%u more grids were left out", count - MOST_NAMED),
                                 count - MOST_NAMED));
}

static gboolean
fail_for_excess (const BwReader *reader, const BwGridSet *finding, GError **error)
{
  g_propagate_error (error, g_error_copy (finding->excess));
  return bw_reader_locate (reader, (BwPlace){ finding->excess_line }, error);
}

static gboolean
fail_for_want (const BwReader *reader, const char *cause, GError **error)
{
  if (bw_progress_update (reader->progress, 1, 1, error))
    bw_fail (error, BW_ERROR_NO_LEVEL, "%s", cause);
  g_prefix_error (error, "%s: ", reader->name);
  return FALSE;
}

static void
conclude (BwTextReading *reading, BwGridSet *chosen, const GPtrArray *others, BwProgress *progress)
{
  if (chosen->has_unsure_axes)
    g_ptr_array_add (reading->guess->doubts,
                     g_strdup (_ ("The coordinates of the pieces also fit with rows and columns "
                                  "exchanged")));
  note_other_findings (chosen, others, progress);
  doubt_left_out (chosen->left_out, reading->guess->doubts);
  reading->scan = g_steal_pointer (&chosen->scan);
}

gboolean
bw_text_read (BwReader *reader, const BwLegend *given, BwTextReading *reading, GError **error)
{
  g_autoptr (GPtrArray) findings = bw_list_findings (reader, given, error);

  if (!findings)
    return FALSE;
  if (findings->len == 0)
    return fail_for_want (reader, _ ("No level was found: the text has no grid of symbols"), error);

  const BwGridSet *first = findings->pdata[0];

  if (first->excess && (first->n_enclosed > 0 || findings->len == 1))
    return fail_for_excess (reader, first, error);
  for (guint i = 0; i < MOST_GUESSED; i++)
    {
      g_autoptr (BwGridSet) chosen = take_best (findings, given, reader->progress);

      if (!chosen && i == 0 && given)
        return fail_for_want (
            reader, _ ("No level was found: no grid has a symbol of the given legend"), error);
      if (!chosen || (i > 0 && chosen->cost > hopeless_cost))
        break;
      if (!(reading->guess = guess (chosen, given, reader->progress)))
        continue;
      if (chosen->excess)
        {
          g_clear_pointer (&reading->guess, bw_guess_free);
          return fail_for_excess (reader, chosen, error);
        }
      conclude (reading, chosen, findings, reader->progress);
      return TRUE;
    }
  return fail_for_want (
      reader, _ ("No level was found: under no legend do walls enclose a man, boxes and slots"),
      error);
}
