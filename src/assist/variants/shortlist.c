#include "assist/variants/shortlist.h"

#include "assist/answers.h"
#include "assist/optimize/shorten.h"

enum
{
  EFFORTS = 32, /* the effort is the shared budget's capacity divided by this */
  TIDYING_WORK = 3000000
};

/* A smaller gain in difficulty would be shown as none. */
static const double least_gain = 0.05;

static void
free_variant (BwVariant *variant)
{
  bw_map_unref (variant->map);
  g_free (variant->lurd);
  g_free (variant);
}

static gpointer
copy_variant (gconstpointer variant, gpointer unused)
{
  BwVariant *copy = g_memdup2 (variant, sizeof *copy);

  copy->map = bw_map_ref (copy->map);
  copy->lurd = g_strdup (copy->lurd);
  return copy;
}

static gboolean
is_better (const BwShortlist *list, const BwVariant *a, const BwVariant *b)
{
  if (a->edits != b->edits
      && (list->request->suggestion == BW_SUGGEST_REPAIR || a->score == b->score))
    return a->edits < b->edits;
  return a->score > b->score;
}

/* Two variants are alike if they share an edit and differ in at most two cells, as after one moved
 * piece. */
static gboolean
are_alike (const BwShortlist *list, const BwVariant *a, const BwVariant *b)
{
  int differences = 0;
  int shared_changes = 0;

  for (int i = 0; i < bw_map_area (a->map); i++)
    {
      differences += a->map->cells[i] != b->map->cells[i];
      shared_changes +=
          a->map->cells[i] == b->map->cells[i] && a->map->cells[i] != list->map->cells[i];
    }
  return differences <= 2 && shared_changes > 0;
}

static gboolean
seeks_gain (const BwShortlist *list)
{
  BwSuggestion suggestion = list->request->suggestion;

  return list->before->lurd && suggestion != BW_SUGGEST_REPAIR && suggestion != BW_SUGGEST_TIGHTER;
}

static double
score_of (const BwShortlist *list, const BwRating *rating)
{
  const double scores[BW_N_RANKS] = { rating->figures.pushes, rating->figures.box_lines,
                                      rating->figures.box_changes, rating->difficulty };

  return scores[list->rank];
}

/* `positions` is as for bw_answer_rate(). */
static BwRating
rate (const BwShortlist *list, const BwMap *map, const BwAnswer *answer, guint positions)
{
  return list->rank == BW_RANK_DIFFICULTY
             ? bw_answer_rate (map, answer, positions, &list->budget.limits)
             : (BwRating){ answer->verdict, bw_lurd_measure (answer->lurd) };
}

double
bw_shortlist_score (const BwShortlist *list, const BwMap *map, const BwAnswer *answer)
{
  BwRating rating = rate (list, map, answer, MAX (list->rating.positions, 1));

  return score_of (list, &rating);
}

/* Returns the list's capacity for a variant that is not to be kept. */
static guint
find_place (const BwShortlist *list, const BwVariant *variant)
{
  const GPtrArray *variants = list->variants;
  guint place = 0;
  /* A farther start has gained in pushes already. */
  double needed = list->request->suggestion == BW_SUGGEST_FARTHEST ? 0 : least_gain;

  if (seeks_gain (list) && variant->score < score_of (list, &list->rating) + needed)
    return list->request->count;
  for (; place < variants->len && !is_better (list, variant, variants->pdata[place]); place++)
    if (are_alike (list, variant, variants->pdata[place]))
      return list->request->count;
  return place;
}

gboolean
bw_shortlist_wants (const BwShortlist *list, const BwMap *map, double score, guint edits)
{
  return find_place (list, &(BwVariant){ (BwMap *) map, .edits = edits, .score = score })
         < list->request->count;
}

/* Returns a copy of the answer without needless walks, which the searches remove only where that
 * affects the gain. This has a small limit of its own, because the last variants arrive when the
 * shared budget has run out. */
static BwAnswer *
tidy (const BwShortlist *list, const BwMap *map, const BwAnswer *answer)
{
  const BwSolveOptions *limits = &list->budget.limits;

  if (seeks_gain (list) && !(answer->optimal && list->rank == BW_RANK_PUSHES))
    return bw_answer_copy (answer);
  return bw_shorten (map, answer, BW_BY_PUSHES,
                     &(BwSolveOptions){ .work = TIDYING_WORK,
                                        .memory = limits->memory,
                                        .cancel = limits->cancel });
}

void
bw_shortlist_offer (BwShortlist *list, const BwMap *map, const BwAnswer *found, guint edits)
{
  g_autoptr (BwAnswer) answer = tidy (list, map, found);
  GPtrArray *variants = list->variants;
  const BwAnswer *before = list->before;
  BwRating rating = rate (list, map, answer, 0);
  BwVariant variant = { (BwMap *) map,
                        answer->lurd,
                        rating.figures,
                        answer->optimal ? answer->pushes : answer->at_least,
                        edits,
                        list->rank,
                        score_of (list, &rating) };
  guint place = find_place (list, &variant);

  if (place >= list->request->count || rating.verdict != BW_VERDICT_SOLVABLE)
    return;

  g_autoptr (BwGame) intended = list->request->suggestion == BW_SUGGEST_SEALED
                                    ? bw_try_lurd (map, list->map, list->request->intended)
                                    : NULL;

  if (intended)
    variant.lurd = intended->lurd->str;
  if (before->lurd)
    {
      variant.gain = variant.score - score_of (list, &list->rating);
      variant.more_pushes = (int) answer->pushes - (int) before->pushes;
      variant.least_gain = variant.at_least - MIN (variant.at_least, before->pushes);
    }
  for (guint i = variants->len; i-- > place;)
    if (are_alike (list, &variant, variants->pdata[i]))
      g_ptr_array_remove_index (variants, i);
  g_ptr_array_insert (variants, (int) place, copy_variant (&variant, NULL));
  g_ptr_array_set_size (variants, (int) MIN (variants->len, list->request->count));
  if (list->request->found)
    {
      g_autoptr (GPtrArray) copies = g_ptr_array_copy (variants, copy_variant, NULL);

      list->request->found (copies, list->request->data);
    }
}

gboolean
bw_shortlist_keeps_locks (const BwShortlist *list, const BwMap *map)
{
  for (int i = 0; list->request->locked && i < bw_map_area (map); i++)
    if (list->request->locked[i] && map->cells[i] != list->map->cells[i])
      return FALSE;
  return TRUE;
}

void
bw_shortlist_init (BwShortlist *list, const BwMap *map, const BwRequest *request,
                   const BwSolveOptions *limits)
{
  *list =
      (BwShortlist){ map, request,
                     bw_suggestion_is_ranked (request->suggestion) ? request->rank : BW_RANK_PUSHES,
                     .variants = g_ptr_array_new_with_free_func ((GDestroyNotify) free_variant) };
  bw_shared_budget_init (&list->budget, limits);
  list->effort = bw_shared_budget_capacity (&list->budget) / EFFORTS;
}

void
bw_shortlist_measure_before (BwShortlist *list)
{
  if (!list->before->lurd)
    return;
  if (!list->before->optimal || list->rank != BW_RANK_PUSHES)
    bw_shared_budget_refine (&list->budget, list->map, &list->before, list->effort);
  list->rating = rate (list, list->map, list->before, 0);
}
