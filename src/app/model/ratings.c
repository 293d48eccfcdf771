#include "app/model/ratings.h"

#include <glib/gi18n.h>

#include "app/model/editor-levels.h"
#include "app/model/work.h"
#include "assist/parallel.h"

enum
{
  LEVELS_FOR_A_CORE = 4, /* in a batch, whose results are shown together */
  SORT_PRECISION = 1000000
};

typedef struct
{
  BwLevel *level;
  BwRating rating;
} Entry;

typedef struct
{
  BwEditor *editor;
  GHashTable *entries; /* by map */
  BwWork *work;
  BwCollection *rated; /* what the work goes through */
  guint next;
  gboolean sorts; /* at its end */
} Ratings;

typedef struct
{
  GPtrArray *levels;
  BwRating *ratings;
  const atomic_bool *cancel;
} Batch;

static const char ratings_key[] = "bw-ratings";

static void go_on (Ratings *self);

static void
free_entry (gpointer data)
{
  bw_level_unref (((Entry *) data)->level);
  g_free (data);
}

static void
stop (Ratings *self)
{
  bw_work_cancel (&self->work);
  g_clear_pointer (&self->rated, bw_collection_unref);
  self->sorts = FALSE;
}

static void
free_ratings (gpointer data)
{
  Ratings *self = data;

  stop (self);
  g_hash_table_unref (self->entries);
  g_free (self);
}

static Ratings *
ratings_of (BwEditor *editor)
{
  Ratings *self = g_object_get_data (G_OBJECT (editor), ratings_key);

  if (self)
    return self;
  self = g_new (Ratings, 1);
  *self = (Ratings){ editor, g_hash_table_new_full (NULL, NULL, NULL, free_entry) };
  g_object_set_data_full (G_OBJECT (editor), ratings_key, self, free_ratings);
  return self;
}

static guint
count_recorded_pushes (const BwLevel *level)
{
  const BwSolution *best = bw_level_best_solution (level, BW_BY_PUSHES);

  return best ? best->pushes : 0;
}

const BwRating *
bw_editor_rating (BwEditor *self, const BwLevel *level)
{
  const Entry *entry = g_hash_table_lookup (ratings_of (self)->entries, level->map);

  /* Where the fewest pushes were not found, another recorded solution gives another rating. */
  return entry
                 && (entry->rating.optimal
                     || count_recorded_pushes (entry->level) == count_recorded_pushes (level))
             ? &entry->rating
             : NULL;
}

gboolean
bw_editor_is_rating (BwEditor *self)
{
  return ratings_of (self)->work != NULL;
}

static void
rate_level (guint index, gpointer data)
{
  const Batch *batch = data;

  batch->ratings[index] = bw_level_rate (batch->levels->pdata[index], batch->cancel);
}

static void
run_batch (gpointer data, const atomic_bool *cancel)
{
  Batch *batch = data;

  batch->cancel = cancel;
  bw_parallel_for (batch->levels->len, g_get_num_processors (), rate_level, batch);
}

static void
take_batch (gpointer owner, gpointer data)
{
  Ratings *self = owner;
  const Batch *batch = data;

  for (guint i = 0; i < batch->levels->len; i++)
    {
      Entry entry = { bw_level_ref (batch->levels->pdata[i]), batch->ratings[i] };

      g_hash_table_insert (self->entries, entry.level->map, g_memdup2 (&entry, sizeof entry));
    }
  go_on (self);
}

static void
free_batch (gpointer data)
{
  Batch *batch = data;

  g_ptr_array_unref (batch->levels);
  g_free (batch->ratings);
  g_free (batch);
}

static gint64
rank_level (const BwLevel *level, gpointer editor)
{
  const BwRating *rating = bw_editor_rating (editor, level);

  return rating && rating->verdict == BW_VERDICT_SOLVABLE
             ? (gint64) (rating->difficulty * SORT_PRECISION)
             : G_MAXINT64;
}

/* Not under the hands of a user who has gone on to something else. */
static void
sort (BwEditor *editor, const BwCollection *rated)
{
  if (rated != bw_editor_collection (editor) || editor->play || editor->floating
      || editor->gesture.path)
    {
      bw_editor_notice (editor, _("The estimates are ready. Sort again to use them."));
      return;
    }

  g_autoptr (BwCollection) sorted = bw_collection_sort_by (rated, rank_level, editor);

  bw_editor_commit_order (editor, sorted);
}

static void
go_on (Ratings *self)
{
  static const BwWorkClass klass = { run_batch, take_batch, NULL, free_batch };
  g_autoptr (GPtrArray) levels = bw_levels_new ();
  guint most = LEVELS_FOR_A_CORE * g_get_num_processors ();

  while (self->next < bw_collection_size (self->rated) && levels->len < most)
    {
      const BwLevel *level = bw_collection_get (self->rated, self->next++);

      if (level->kind->needs_solver && !bw_editor_rating (self->editor, level))
        g_ptr_array_add (levels, bw_level_ref (level));
    }
  if (levels->len > 0)
    {
      Batch batch = { g_ptr_array_ref (levels), g_new (BwRating, levels->len) };

      bw_work_start (&self->work, &klass, self, g_memdup2 (&batch, sizeof batch), 0);
    }
  else
    {
      if (self->sorts)
        sort (self->editor, self->rated);
      stop (self);
    }
  bw_editor_changed (self->editor, BW_CHANGE_VERDICT);
}

static void
start (BwEditor *editor, gboolean sorts)
{
  Ratings *self = ratings_of (editor);

  stop (self);
  self->rated = bw_collection_ref (bw_editor_collection (editor));
  self->next = 0;
  self->sorts = sorts;
  go_on (self);
}

void
bw_editor_rate_levels (BwEditor *self)
{
  start (self, FALSE);
}

void
bw_editor_sort_by_difficulty (BwEditor *self)
{
  start (self, TRUE);
}

void
bw_editor_stop_rating (BwEditor *self)
{
  stop (ratings_of (self));
  bw_editor_changed (self, BW_CHANGE_VERDICT);
}
