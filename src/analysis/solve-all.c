#include "analysis/solve-all.h"

#include <glib/gi18n-lib.h>

#include "assist/hooks.h"

typedef struct
{
  GPtrArray *levels;
  GArray *pasts; /* of BwPast: the last solution of each */
  BwLimits limits;
  guint next; /* where the worker goes on after an interruption */
} Order;

static void
free_order (gpointer order)
{
  g_ptr_array_unref (((Order *) order)->levels);
  g_array_unref (((Order *) order)->pasts);
  g_free (order);
}

static void
run (gpointer data, const BwSolveOptions *grant, BwSearchTask *task)
{
  for (Order *order = data; order->next < order->levels->len; order->next++)
    {
      const BwLevel *level = order->levels->pdata[order->next];
      BwSolveOptions options = *grant;

      options.explain = TRUE;
      bw_past_offer (&g_array_index (order->pasts, BwPast, order->next), level, &options);

      BwAnswer *answer = bw_search_hooks (level)->solve (level->map, &options);
      /* A solution has not been searched for fewer pushes yet. */
      BwLimits spent = answer->verdict == BW_VERDICT_UNKNOWN ? order->limits : (BwLimits){ 0 };

      if (!bw_search_task_post (task, bw_finding_from_answer (level->map, answer, spent)))
        return;
    }
}

static void
take (gpointer owner, gpointer order, gpointer result)
{
  BwSolveAll *self = owner;
  g_autoptr (BwFinding) finding = result;

  bw_findings_add_reserved (self->study->findings, ((Order *) order)->levels->pdata[self->solved++],
                            finding);
}

static BwVerdict
find_verdict (const BwSolveAll *self, const BwLevel *level)
{
  const BwFinding *finding = bw_findings_get (self->study->findings, level);

  return finding ? finding->answer->verdict : BW_VERDICT_UNKNOWN;
}

void
bw_solve_all_start (BwSolveAll *self, const BwCollection *collection)
{
  static const BwSearchClass klass = { run, take, NULL, free_order,
                                       (GDestroyNotify) bw_finding_unref };
  Order order = { bw_levels_new (), g_array_new (FALSE, FALSE, sizeof (BwPast)),
                  self->study->limits };

  g_array_set_clear_func (order.pasts, (GDestroyNotify) bw_past_clear);
  for (guint i = 0; i < bw_collection_size (collection); i++)
    {
      const BwLevel *level = bw_collection_get (collection, i);

      bw_findings_reserve (self->study->findings, level);
      if (!bw_search_hooks (level) || find_verdict (self, level) != BW_VERDICT_UNKNOWN)
        continue;

      BwPast past = { 0 };

      bw_findings_recall (self->study->findings, level, &past);
      g_array_append_val (order.pasts, past);
      g_ptr_array_add (order.levels, bw_level_ref (level));
    }
  self->count = order.levels->len;
  self->solved = 0;
  bw_search_start (&self->search, &klass, g_memdup2 (&order, sizeof order), BW_PRIORITY_BATCH,
                   order.limits, FALSE);
}

char *
bw_solve_all_dup_counts (const BwSolveAll *self, const BwCollection *collection)
{
  guint counts[BW_VERDICT_UNSOLVABLE + 1] = { 0 };

  for (guint i = 0; i < bw_collection_size (collection); i++)
    if (bw_search_hooks (bw_collection_get (collection, i)))
      counts[find_verdict (self, bw_collection_get (collection, i))]++;
  return g_strdup_printf (_ ("Solvable: %u · Unsolvable: %u · Unknown: %u"),
                          counts[BW_VERDICT_SOLVABLE], counts[BW_VERDICT_UNSOLVABLE],
                          counts[BW_VERDICT_UNKNOWN]);
}
