#include "analysis/solve-all.h"

#include <glib/gi18n-lib.h>

#include "core/kind.h"
#include "solver/solve.h"

typedef struct
{
  GPtrArray *levels; /* of BwSolveInput */
  BwLimits limits;
  guint next; /* where the worker goes on after an interruption */
} Input;

static void
free_input (gpointer input)
{
  g_ptr_array_unref (((Input *) input)->levels);
  g_free (input);
}

static void
run (gpointer data, const BwSolveOptions *allotted, BwSearchTask *task)
{
  for (Input *input = data; input->next < input->levels->len; input->next++)
    {
      const BwSolveInput *one = input->levels->pdata[input->next];
      const BwLevel *level = one->level;
      BwSolveOptions options = bw_solve_input_options (one, allotted);

      options.explain = TRUE;

      BwAnswer *answer = bw_solve (level->map, &options);
      /* A solution counts as having cost no time, since the search for fewer pushes is still to
       * come. */
      BwLimits spent = answer->verdict == BW_VERDICT_UNKNOWN ? input->limits : (BwLimits){ 0 };

      if (!bw_search_task_post (task, bw_finding_from_answer (level->map, answer, spent)))
        return;
    }
}

static void
take (gpointer owner, gpointer input, gpointer result)
{
  BwSolveAll *self = owner;
  g_autoptr (BwFinding) finding = result;
  const BwSolveInput *one = ((Input *) input)->levels->pdata[self->solved++];

  bw_findings_add_reserved (self->context->findings, one->level, finding);
}

static BwVerdict
find_verdict (const BwSolveAll *self, const BwLevel *level)
{
  const BwFinding *finding = bw_findings_get (self->context->findings, level);

  return finding ? finding->answer->verdict : BW_VERDICT_UNKNOWN;
}

void
bw_solve_all_start (BwSolveAll *self, const BwCollection *collection)
{
  static const BwSearchClass klass = { run, take, NULL, free_input,
                                       (GDestroyNotify) bw_finding_unref };
  Input input = { g_ptr_array_new_with_free_func (bw_solve_input_free), self->context->limits };

  for (guint i = 0; i < bw_collection_size (collection); i++)
    {
      const BwLevel *level = bw_collection_get (collection, i);

      bw_findings_reserve (self->context->findings, level);
      if (!bw_is_box_level (level) || find_verdict (self, level) != BW_VERDICT_UNKNOWN)
        continue;

      BwSolveInput one = { bw_level_ref (level) };

      bw_findings_recall (self->context->findings, level, &one.prior);
      g_ptr_array_add (input.levels, g_memdup2 (&one, sizeof one));
    }
  self->count = input.levels->len;
  self->solved = 0;
  bw_search_start (&self->search, &klass, g_memdup2 (&input, sizeof input), BW_PRIORITY_BATCH,
                   input.limits, FALSE);
  bw_search_notify (&self->search);
}

char *
bw_solve_all_dup_counts (const BwSolveAll *self, const BwCollection *collection)
{
  guint counts[BW_VERDICT_UNSOLVABLE + 1] = { 0 };

  for (guint i = 0; i < bw_collection_size (collection); i++)
    if (bw_is_box_level (bw_collection_get (collection, i)))
      counts[find_verdict (self, bw_collection_get (collection, i))]++;
  return g_strdup_printf (_ ("Solvable: %u · Unsolvable: %u · Unknown: %u"),
                          counts[BW_VERDICT_SOLVABLE], counts[BW_VERDICT_UNSOLVABLE],
                          counts[BW_VERDICT_UNKNOWN]);
}
