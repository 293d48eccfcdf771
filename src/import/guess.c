#include "import/guess.h"

#include <glib/gi18n-lib.h>

#include "formats/reader.h"
#include "import/trial.h"

enum
{
  TEXT_WORK = 40000000,
  PICTURE_WORK = 6000000,
  MOST_RIVALS = 3,
  /* A grid may be open to the edge, or have a box too many, but not both. */
  MOST_COST = BW_COST_OPEN + 3
};

static char *
name_symbol (const BwScan *scan, guint symbol)
{
  const char *text = scan->symbols[symbol].text;

  if (scan->looks)
    return g_strdup_printf (_ ("group %s"), text);
  if (strspn (text, " ") == strlen (text))
    return g_strdup (*text ? _ ("a space") : _ ("an empty field"));
  return g_strdup_printf (_ ("“%s”"), text);
}

static gboolean
solves_as_many (const BwTrial *trial, const BwCandidate *rival)
{
  gboolean solves_one = FALSE;

  for (guint i = 0; i < trial->sample->n_grids; i++)
    if (rival->grids[i]->answer->verdict == BW_VERDICT_SOLVABLE)
      solves_one = TRUE;
    else if (bw_trial_best (trial)->grids[i]->answer->verdict == BW_VERDICT_SOLVABLE)
      return FALSE;
  return solves_one;
}

static void
doubt_rival (BwGuess *guess, const BwTrial *trial, const BwCandidate *rival)
{
  const BwScan *scan = trial->sample->scan;
  g_autoptr (GString) changes = g_string_new (NULL);

  for (guint symbol = 1; symbol < scan->n_symbols; symbol++)
    if (rival->reading.roles.of[symbol] != guess->roles.of[symbol])
      {
        g_autofree char *name = name_symbol (scan, symbol);

        g_string_append (changes, changes->len > 0 ? C_ ("list", ", ") : "");
        /* Translators: a symbol and a pen, as in: “x” as Wall */
        g_string_append_printf (changes, _ ("%s as %s"), name,
                                bw_role_label (rival->reading.roles.of[symbol]));
        guess->is_doubtful[symbol] = TRUE;
      }
  g_ptr_array_add (guess->doubts,
                   g_strdup_printf (solves_as_many (trial, rival)
                                        ? _ ("Another reading can be solved too: %s")
                                        : _ ("Another reading was not ruled out: %s"),
                                    changes->str));
}

/* Walls come in many shapes, and a picture's groups share a role only where they look alike. */
static gboolean
is_odd_pair (const BwScan *scan, const BwRoles *roles, guint a, guint b)
{
  return roles->of[a] == roles->of[b] && roles->of[a] != BW_WALL && roles->of[a] != BW_OUTSIDE
         && scan->symbols[a].stated == BW_NO_ROLE
         && (!scan->looks || scan->looks->pairs[a][b].apart_in_middle > 0.5);
}

static void
doubt_shared_roles (BwGuess *guess, const BwSample *sample)
{
  guint8 ranked[BW_MOST_SYMBOLS];
  guint count = bw_rank_symbols (sample->counts, ranked);

  for (guint i = 1; i < count; i++)
    {
      guint first = 0;

      while (guess->roles.of[ranked[first]] != guess->roles.of[ranked[i]])
        first++;
      if (first == i || !is_odd_pair (sample->scan, &guess->roles, ranked[i], ranked[first]))
        continue;

      g_autofree char *usual = name_symbol (sample->scan, ranked[first]);
      g_autofree char *odd = name_symbol (sample->scan, ranked[i]);

      g_ptr_array_add (guess->doubts,
                       g_strdup_printf (_ ("Both %s and %s are read as %s"), usual, odd,
                                        bw_role_label (guess->roles.of[ranked[i]])));
      guess->is_doubtful[ranked[i]] = TRUE;
    }
}

static void
doubt_unsolvable (BwGuess *guess, const BwTrial *trial)
{
  for (guint i = 0; i < trial->sample->n_grids; i++)
    {
      const BwAnswer *answer = bw_trial_best (trial)->grids[i]->answer;

      if (answer->verdict == BW_VERDICT_UNSOLVABLE)
        {
          g_ptr_array_add (guess->doubts,
                           g_strdup_printf (_ ("Level %u cannot be solved as it is read: %s"),
                                            trial->sample->grids[i].index + 1, answer->message));
          return;
        }
    }
}

static BwGuess *
conclude (const BwTrial *trial)
{
  BwGuess *guess = g_new0 (BwGuess, 1);

  guess->roles = bw_trial_best (trial)->reading.roles;
  guess->cost = bw_trial_best (trial)->cost / MAX (trial->sample->n_grids, 1);
  guess->doubts = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < trial->candidates->len && guess->doubts->len < MOST_RIVALS; i++)
    if (bw_trial_is_rival (trial, trial->candidates->pdata[i]))
      doubt_rival (guess, trial, trial->candidates->pdata[i]);
  doubt_shared_roles (guess, trial->sample);
  doubt_unsolvable (guess, trial);
  return guess;
}

BwGuess *
bw_guess_anyway (const BwScan *scan, BwProgress *progress, GError **error)
{
  g_autoptr (BwSample) sample = bw_sample_new (scan);
  g_autoptr (BwTrial) trial = bw_trial_new (sample);

  if (!bw_trial_run (trial, scan->looks ? PICTURE_WORK : TEXT_WORK, progress, error))
    return NULL;
  return conclude (trial);
}

static gboolean
is_all_stated (const BwScan *scan)
{
  for (guint symbol = 0; symbol < scan->n_symbols; symbol++)
    if (scan->symbols[symbol].stated == BW_NO_ROLE)
      return FALSE;
  return TRUE;
}

BwGuess *
bw_guess_legend (const BwScan *scan, BwProgress *progress, GError **error)
{
  g_autoptr (BwGuess) guess = bw_guess_anyway (scan, progress, error);

  if (guess && (scan->grids->len == 0 || (guess->cost > MOST_COST && !is_all_stated (scan))))
    {
      bw_fail (error, BW_ERROR_NO_LEVEL,
               _ ("No level was found: under no legend do walls enclose a man, boxes and slots"));
      return NULL;
    }
  return g_steal_pointer (&guess);
}

double
bw_guess_glance (const BwScan *scan, BwRoles *roles)
{
  g_autoptr (BwSample) sample = bw_sample_new (scan);
  g_autoptr (BwTrial) trial = bw_trial_new (sample);

  if (roles)
    *roles = bw_trial_best (trial)->reading.roles;
  return bw_trial_best (trial)->cost / MAX (sample->n_grids, 1);
}

void
bw_guess_free (BwGuess *guess)
{
  g_ptr_array_unref (guess->doubts);
  g_free (guess);
}
