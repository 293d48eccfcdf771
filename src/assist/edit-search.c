/* Harder levels and repairs: tries every single edit, then edits the most promising results again.
 */
#include "assist/edits.h"
#include "assist/parallel.h"
#include "assist/shortlist.h"
#include "boxes/check.h"
#include "boxes/dead.h"

enum
{
  BATCH = 64,
  MOST_HARDER_EDITS = 4,
  MOST_REPAIR_EDITS = 6,
  /* Of the drafts with the same number of edits, so that a repair gets on to more. */
  REPAIR_BEAM = 40,
  LEAST_TRIAL_WORK = 2000000,
  TRIAL_WORK_FACTOR = 6,
  DRAFT_OVERHEAD = 128 /* bytes, besides the cells */
};

/* Of the limits, for the level as it is. */
static const double first_part = 0.5;

typedef struct
{
  BwMap *map;
  guint edits;
  gint64 promise;
  BwAnswer *answer; /* only while its batch runs; NULL if the edit spoils the level */
} Draft;

typedef struct
{
  BwShortlist *list;
  gboolean repairs;
  const BwField *field;
  gboolean is_open, starts_solved;
  guint pushes;
  guint64 trial_work;
  GHashTable *seen; /* holds the maps */
  GArray *waiting;  /* of Draft */
  Draft batch[BATCH];
} EditSearch;

static guint
hash_map (const BwMap *map)
{
  guint hash = 0;

  for (int i = 0; i < bw_map_area (map); i++)
    hash = hash * 31 + map->cells[i];
  return hash;
}

static gboolean
is_open (const BwField *field)
{
  g_autofree guint8 *dead = bw_field_find_dead (field);
  g_autoptr (GArray) problems = bw_field_check (field, dead);

  return field->men == 0 || bw_problems_find (problems, "open-edge");
}

static gboolean
is_spoilt (const EditSearch *self, const BwField *field)
{
  return bw_edit_strands (self->field, field)
         || (!self->repairs && field->boxes < self->field->boxes)
         || (field->boxes > 0 && field->loose_boxes == 0 && !self->starts_solved)
         || (!self->is_open && is_open (field));
}

static void
judge (guint index, gpointer data)
{
  EditSearch *self = data;
  Draft *draft = &self->batch[index];
  BwAllowance *allowance = &self->list->allowance;
  g_autoptr (BwField) field = bw_field_new (draft->map);

  if (is_spoilt (self, field) || bw_allowance_used (allowance) >= 1)
    return;
  draft->answer =
      bw_allowance_solve (allowance, draft->map, self->repairs ? BW_AIM_ANY : BW_AIM_FEWEST_PUSHES,
                          1, self->trial_work);
  draft->promise = draft->answer->pushes;
  if (!self->repairs)
    return;
  /* Few edits first, and then few faults. */
  draft->promise = -((gint64) draft->edits << 32)
                   - 1024 * (ABS (field->boxes - field->slots) + ABS (field->men - 1))
                   - MIN (draft->answer->cells->len, 1023);
  if (draft->answer->line && !draft->answer->optimal)
    {
      g_autoptr (BwAnswer) fewest =
          bw_allowance_solve (allowance, draft->map, BW_AIM_FEWEST_PUSHES, 1, self->trial_work);

      if (fewest->line)
        {
          bw_answer_free (draft->answer);
          draft->answer = g_steal_pointer (&fewest);
        }
    }
}

static void
run_batch (EditSearch *self, guint count)
{
  bw_parallel_for (count, self->list->allowance.limits.threads, judge, self);
  for (Draft *draft = self->batch; draft < self->batch + count; draft++)
    {
      g_autoptr (BwAnswer) answer = g_steal_pointer (&draft->answer);

      if (!answer)
        continue;
      if (answer->pushes > self->pushes)
        bw_shortlist_offer_answer (self->list, draft->map, answer, draft->edits);
      if (self->repairs ? draft->edits < MOST_REPAIR_EDITS
                        : answer->line && draft->edits < MOST_HARDER_EDITS)
        g_array_append_vals (self->waiting, draft, 1);
    }
}

static gboolean
may_go_on (EditSearch *self)
{
  gsize memory = self->list->allowance.limits.memory;
  gsize used =
      (gsize) g_hash_table_size (self->seen) * (bw_map_area (self->list->map) + DRAFT_OVERHEAD);

  return bw_allowance_used (&self->list->allowance) < 1 && (!memory || used < memory);
}

static void
try_edits (EditSearch *self, Draft parent)
{
  g_auto (BwEdits) edits = bw_edits_of (parent.map, self->repairs);
  guint count = 0;

  for (BwMap *map; may_go_on (self) && (map = bw_edits_next (&edits));)
    {
      if (!bw_shortlist_keeps_locks (self->list, map) || g_hash_table_contains (self->seen, map))
        {
          bw_map_unref (map);
          continue;
        }
      g_hash_table_add (self->seen, map);
      self->batch[count++] = (Draft){ map, parent.edits + 1 };
      if (count == BATCH)
        {
          run_batch (self, count);
          count = 0;
        }
    }
  run_batch (self, count);
}

static Draft
take_best (GArray *waiting)
{
  guint best = 0;

  for (guint i = 1; i < waiting->len; i++)
    if (g_array_index (waiting, Draft, i).promise > g_array_index (waiting, Draft, best).promise)
      best = i;

  Draft draft = g_array_index (waiting, Draft, best);

  g_array_remove_index_fast (waiting, best);
  return draft;
}

static void
drop_drafts (GArray *waiting, guint edits)
{
  for (guint i = waiting->len; i-- > 0;)
    if (g_array_index (waiting, Draft, i).edits == edits)
      g_array_remove_index_fast (waiting, i);
}

void
bw_suggest_by_edits (BwShortlist *list)
{
  gboolean repairs = list->request->suggestion == BW_SUGGEST_REPAIR;

  /* Half for the drafts, and half for the searches. */
  list->allowance.limits.memory /= 2;

  g_autoptr (BwAnswer) before = bw_allowance_solve (
      &list->allowance, list->map, repairs ? BW_AIM_ANY : BW_AIM_FEWEST_PUSHES, first_part, 0);

  if (before->verdict != (repairs ? BW_VERDICT_UNSOLVABLE : BW_VERDICT_SOLVABLE))
    return;

  g_autoptr (BwField) field = bw_field_new (list->map);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (
      (GHashFunc) hash_map, (GEqualFunc) bw_map_equal, (GDestroyNotify) bw_map_unref, NULL);
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (Draft));
  EditSearch self = { list,
                      repairs,
                      field,
                      is_open (field),
                      field->boxes > 0 && field->loose_boxes == 0,
                      before->pushes,
                      MAX (LEAST_TRIAL_WORK, TRIAL_WORK_FACTOR * before->work),
                      seen,
                      waiting };
  guint tried[MOST_REPAIR_EDITS] = { 0 };

  g_hash_table_add (seen, bw_map_ref (list->map));
  try_edits (&self, (Draft){ (BwMap *) list->map });
  while (waiting->len > 0 && may_go_on (&self))
    {
      Draft draft = take_best (waiting);

      if (repairs && list->variants->len > 0
          && draft.edits >= ((const BwVariant *) list->variants->pdata[0])->edits)
        break;
      try_edits (&self, draft);
      if (repairs && ++tried[draft.edits] == REPAIR_BEAM)
        drop_drafts (waiting, draft.edits);
    }
}
