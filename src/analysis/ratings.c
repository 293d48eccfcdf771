#include "analysis/ratings.h"

#include "assist/difficulty.h"
#include "core/kind.h"
#include "solver/parallel.h"

typedef struct
{
  BwLevel *level;
  BwRating rating;
} Entry;

/* Each level in the array is set to NULL once it is rated, so that a run that was interrupted goes
 * on with the rest. */
typedef struct
{
  GPtrArray *levels;
  const atomic_bool *cancel;
  BwSearchTask *task;
} Run;

static void
free_entry (gpointer entry)
{
  bw_level_unref (((Entry *) entry)->level);
  g_free (entry);
}

static void
free_levels (gpointer data)
{
  g_autoptr (GPtrArray) levels = data;

  for (guint i = 0; i < levels->len; i++)
    g_clear_pointer (&levels->pdata[i], bw_level_unref);
}

static void
rate_level (guint index, gpointer data)
{
  const Run *run = data;
  const BwLevel *level = run->levels->pdata[index];

  if (!level || atomic_load (run->cancel))
    return;

  Entry entry = { bw_level_ref (level),
                  bw_level_rate (level, &(BwSolveOptions){ .cancel = run->cancel }) };

  if (bw_search_task_post (run->task, g_memdup2 (&entry, sizeof entry)))
    g_clear_pointer (&run->levels->pdata[index], bw_level_unref);
}

static void
rate_levels (gpointer levels, const BwSolveOptions *allotted, BwSearchTask *task)
{
  Run run = { levels, allotted->cancel, task };

  bw_parallel_for (run.levels->len, allotted->threads, rate_level, &run);
}

static void
take (gpointer owner, gpointer input, gpointer entry)
{
  g_hash_table_insert (((BwRatings *) owner)->entries, ((Entry *) entry)->level->map, entry);
}

static void
done (gpointer owner, gpointer input)
{
  BwRatings *self = owner;
  g_autoptr (BwCollection) rated = g_steal_pointer (&self->collection);

  if (self->then)
    self->then (rated, self->then_data);
}

void
bw_ratings_start (BwRatings *self, const BwCollection *collection, BwRatedFunc then, gpointer data)
{
  static const BwSearchClass klass = { rate_levels, take, done, free_levels, free_entry };
  GPtrArray *levels = g_ptr_array_new ();

  if (!self->entries)
    self->entries = g_hash_table_new_full (NULL, NULL, NULL, free_entry);
  for (guint i = 0; i < bw_collection_size (collection); i++)
    {
      const BwLevel *level = bw_collection_get (collection, i);

      if (bw_is_box_level (level) && !bw_ratings_get (self, level))
        g_ptr_array_add (levels, bw_level_ref (level));
    }
  g_clear_pointer (&self->collection, bw_collection_unref);
  self->collection = bw_collection_ref (collection);
  self->then = then;
  self->then_data = data;
  bw_search_cancel (&self->search);
  if (levels->len > 0)
    bw_search_start (&self->search, &klass, levels, BW_PRIORITY_BATCH, self->context->limits,
                     FALSE);
  else
    {
      free_levels (levels);
      done (self, NULL);
    }
  bw_search_notify (&self->search);
}

static guint
count_recorded_pushes (const BwLevel *level)
{
  const BwSolution *best = bw_level_best_solution (level, BW_BY_PUSHES);

  return best ? best->pushes : 0;
}

const BwRating *
bw_ratings_get (const BwRatings *self, const BwLevel *level)
{
  const Entry *entry = self->entries ? g_hash_table_lookup (self->entries, level->map) : NULL;

  /* Where the fewest pushes were not found, another recorded solution gives another rating. */
  if (entry && !entry->rating.optimal
      && count_recorded_pushes (entry->level) != count_recorded_pushes (level))
    return NULL;
  return entry ? &entry->rating : NULL;
}

double
bw_ratings_difficulty (const BwRatings *self, const BwLevel *level)
{
  const BwRating *rating = bw_ratings_get (self, level);

  return rating && rating->verdict == BW_VERDICT_SOLVABLE ? rating->difficulty : -1;
}

void
bw_ratings_clear (BwRatings *self)
{
  bw_search_cancel (&self->search);
  g_clear_pointer (&self->collection, bw_collection_unref);
  g_clear_pointer (&self->entries, g_hash_table_unref);
}
