#include "import/trial.h"

#include <math.h>

#include "boxes/field.h"

enum
{
  FIRST_WORK = 20000,
  WORK_GROWTH = 6,
  WORK_A_CELL = 20, /* of setting a search up */
  MEMORY = 256 << 20,
  SURPRISING_DRAFTS = 2,
  COST_OF_FURTHER_DRAFT = 2
};

/* A second symbol for the wall is within it, and one for the floor is not. */
static const double doubt_margin = 2.3;

static void
free_tried (BwTried *tried)
{
  bw_map_unref (tried->map);
  bw_answer_free (tried->answer);
  g_free (tried);
}

/* Of two readings that solve, the designer's is more often the one that takes longer. */
static double
answer_cost (const BwAnswer *answer)
{
  if (answer->verdict == BW_VERDICT_SOLVABLE)
    return MAX (0.4 - 0.07 * log (1 + answer->pushes), 0);
  return answer->verdict == BW_VERDICT_UNKNOWN ? 1 : BW_COST_UNSOLVABLE;
}

static void
solve (BwTrial *trial, BwTried *tried, guint64 work)
{
  if (tried->answer && (tried->answer->verdict != BW_VERDICT_UNKNOWN || tried->work >= work))
    return;
  g_clear_pointer (&tried->answer, bw_answer_free);
  tried->answer = bw_solve (tried->map, &(BwSolveOptions){ .work = work, .memory = MEMORY });
  tried->work = work;
  tried->cost = tried->of_counts > 0 ? tried->of_counts : answer_cost (tried->answer);
  trial->work += tried->answer->work + (guint64) WORK_A_CELL * bw_map_area (tried->map);
}

static BwTried *
try_map (BwTrial *trial, const BwMap *map)
{
  BwTried *tried = g_hash_table_lookup (trial->tried, map);

  if (tried)
    return tried;

  g_autoptr (BwField) field = bw_field_new (map);
  int placed = field->boxes - field->loose_boxes;

  tried = g_new0 (BwTried, 1);
  tried->map = bw_map_ref (map);
  tried->of_counts = field->men > 0 ? bw_count_cost (trial->sample->scan, field->loose_boxes,
                                                     field->slots - placed)
                                    : 0;
  solve (trial, tried, 1);
  g_hash_table_insert (trial->tried, tried->map, tried);
  return tried;
}

/* What the choice of roles costs, whatever the levels are like. */
static double
legend_cost (const BwCandidate *candidate)
{
  return candidate->reading.cost - candidate->reading.of_counts;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  double difference =
      (*(const BwCandidate *const *) a)->cost - (*(const BwCandidate *const *) b)->cost;

  return (difference > 0) - (difference < 0);
}

/* A file with some unsolvable levels is one of drafts, in which one more is no surprise. */
static double
measure_excuse (const BwTrial *trial, const BwCandidate *candidate)
{
  int refuted = 0;

  for (guint i = 0; i < trial->sample->n_grids; i++)
    refuted += candidate->grids[i]->answer->verdict == BW_VERDICT_UNSOLVABLE
               && candidate->grids[i]->of_counts == 0;
  return MAX (refuted - SURPRISING_DRAFTS, 0) * (BW_COST_UNSOLVABLE - COST_OF_FURTHER_DRAFT);
}

static double
total_cost (const BwTrial *trial, const BwCandidate *candidate)
{
  if (!candidate->grids)
    return candidate->reading.cost;

  double cost = legend_cost (candidate);

  for (guint i = 0; i < trial->sample->n_grids; i++)
    cost += candidate->grids[i]->cost;
  return cost - measure_excuse (trial, candidate);
}

static void
rank (BwTrial *trial)
{
  for (guint i = 0; i < trial->candidates->len; i++)
    {
      BwCandidate *candidate = trial->candidates->pdata[i];

      candidate->cost = total_cost (trial, candidate);
    }
  g_ptr_array_sort (trial->candidates, compare_candidates);
}

static void
check (BwTrial *trial, BwCandidate *candidate)
{
  const BwSample *sample = trial->sample;

  candidate->grids = g_new (BwTried *, sample->n_grids);
  for (guint i = 0; i < sample->n_grids; i++)
    {
      g_autoptr (BwMap) map = bw_roles_apply (&candidate->reading.roles, sample->grids[i].cells);

      candidate->grids[i] = try_map (trial, map);
    }
}

/* Until a reading is checked, its cost is the least that it can come to. */
static void
check_leaders (BwTrial *trial, double margin)
{
  for (guint i = 0; i < trial->candidates->len;)
    {
      BwCandidate *candidate = trial->candidates->pdata[i++];

      if (!candidate->grids && candidate->cost <= bw_trial_best (trial)->cost + margin)
        {
          check (trial, candidate);
          rank (trial);
          i = 0;
        }
    }
}

BwTrial *
bw_trial_new (const BwSample *sample)
{
  g_autoptr (GArray) readings = bw_find_readings (sample);
  BwTrial *trial = g_new0 (BwTrial, 1);

  trial->sample = sample;
  trial->candidates = g_ptr_array_new ();
  trial->tried = g_hash_table_new_full ((GHashFunc) bw_map_hash, (GEqualFunc) bw_map_equal, NULL,
                                        (GDestroyNotify) free_tried);
  for (guint i = 0; i < readings->len; i++)
    {
      BwCandidate candidate = { g_array_index (readings, BwReading, i) };

      g_ptr_array_add (trial->candidates, g_memdup2 (&candidate, sizeof candidate));
    }
  rank (trial);
  check_leaders (trial, 0);
  return trial;
}

void
bw_trial_free (BwTrial *trial)
{
  for (guint i = 0; i < trial->candidates->len; i++)
    {
      BwCandidate *candidate = trial->candidates->pdata[i];

      g_free (candidate->grids);
      g_free (candidate);
    }
  g_ptr_array_unref (trial->candidates);
  g_hash_table_unref (trial->tried);
  g_free (trial);
}

gboolean
bw_trial_is_rival (const BwTrial *trial, const BwCandidate *candidate)
{
  const BwCandidate *best = bw_trial_best (trial);
  guint differing = 0;

  if (candidate == best || !candidate->grids)
    return FALSE;
  for (guint i = 0; i < trial->sample->n_grids; i++)
    differing += candidate->grids[i] != best->grids[i];

  double of_legends = legend_cost (candidate) - legend_cost (best);
  double of_answers = candidate->cost - best->cost - of_legends;

  return differing > 0 && of_legends / differing + of_answers <= doubt_margin;
}

/* The best, and its rivals. */
static GPtrArray *
list_contenders (BwTrial *trial)
{
  GPtrArray *contenders = g_ptr_array_new ();

  rank (trial);
  check_leaders (trial, doubt_margin * trial->sample->n_grids);
  for (guint i = 0; i < trial->candidates->len; i++)
    if (i == 0 || bw_trial_is_rival (trial, trial->candidates->pdata[i]))
      g_ptr_array_add (contenders, trial->candidates->pdata[i]);
  return contenders;
}

gboolean
bw_trial_run (BwTrial *trial, guint64 work, BwProgress *progress, GError **error)
{
  guint64 start = trial->work;
  guint64 each = FIRST_WORK;

  for (;;)
    {
      g_autoptr (GPtrArray) contenders = list_contenders (trial);
      const BwCandidate *best = bw_trial_best (trial);
      guint64 before = trial->work;

      if (trial->work - start >= work || each > work || (contenders->len == 1 && each > FIRST_WORK))
        return TRUE;
      for (guint grid = 0; grid < trial->sample->n_grids && trial->work - start < work; grid++)
        for (guint i = 0; i < contenders->len; i++)
          {
            if (!bw_progress_update (progress, MIN (trial->work - start, work), work, error))
              return FALSE;
            solve (trial, ((const BwCandidate *) contenders->pdata[i])->grids[grid], each);
          }
      rank (trial);
      /* Those that move up after a refutation start as the others did. */
      if (best == bw_trial_best (trial) || trial->work == before)
        each *= WORK_GROWTH;
    }
}
