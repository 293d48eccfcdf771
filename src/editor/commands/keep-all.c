#include "editor/commands/keep-all.h"

#include <glib/gi18n-lib.h>

#include "assist/answers.h"
#include "assist/optimize/shorten.h"

/* The limits for shortening one solution. A small level needs far less. */
static const BwSolveOptions shortening = { .seconds = 0.2, .memory = 64 << 20 };

typedef struct
{
  BwEditor *editor;
  GHashTable *found; /* the BwFinding of each level, by its id */
  guint kept;
} Keeping;

static gboolean
is_new (const BwLevel *level, const BwAnswer *answer)
{
  const BwSolution *best = bw_level_best_solution (level, BW_BY_PUSHES);

  return !best
         || bw_answer_is_shorter (
             answer, &(BwAnswer){ .moves = best->moves, .pushes = best->pushes }, BW_BY_PUSHES);
}

static void
shorten_all (gpointer data, BwProgress *progress, GError **error)
{
  GHashTable *all = ((Keeping *) data)->found;
  GHashTableIter iter;
  gpointer value = NULL;

  g_hash_table_iter_init (&iter, all);
  for (guint done = 0; g_hash_table_iter_next (&iter, NULL, &value)
                       && bw_progress_update (progress, done, g_hash_table_size (all), error);
       done++)
    {
      const BwFinding *old = value;

      if (!old->is_shortened)
        g_hash_table_iter_replace (
            &iter, bw_finding_from_answer (
                       old->map, bw_shorten (old->map, old->answer, BW_BY_PUSHES, &shortening),
                       old->spent));
    }
}

/* A level may have been edited meanwhile. */
static BwCollection *
add_solutions (BwChange *change)
{
  Keeping *keeping = (Keeping *) change->data;
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (change->collection);

  for (guint i = 0; i < levels->len; i++)
    {
      BwLevel *level = levels->pdata[i];
      const BwFinding *found = g_hash_table_lookup (keeping->found, GUINT_TO_POINTER (level->id));

      if (!found || !bw_map_equal (level->map, found->map) || !is_new (level, found->answer))
        continue;

      g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, found->answer->lurd);

      levels->pdata[i] = bw_level_copy (level);
      bw_level_unref (level);
      bw_level_add_solution (levels->pdata[i], &solution);
      keeping->kept++;
    }
  return keeping->kept > 0 ? bw_collection_with_levels (change->collection, levels) : NULL;
}

static void
on_shortened (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Keeping *keeping = data;
  g_autoptr (BwEditor) editor = keeping->editor;
  g_autoptr (GHashTable) found = keeping->found;
  g_autoptr (GError) error = NULL;

  bw_jobs_run_finish (result, &error);
  if (error)
    return;
  bw_editor_commit (editor, (BwChange){ _ ("Keep All Solutions"), NULL, add_solutions, keeping });

  g_autofree char *news = g_strdup_printf (
      ngettext ("Recorded %u solution", "Recorded %u solutions", keeping->kept), keeping->kept);

  bw_editor_notice (editor, g_hash_table_size (found) > 0
                                ? news
                                : _ ("No new solution is known. Solve All looks for them."));
}

void
bw_command_keep_all_solutions (BwEditor *editor)
{
  g_autoptr (GPtrArray) levels =
      bw_collection_dup_levels (bw_document_read (bw_editor_document (editor)));
  Keeping *keeping = g_new (Keeping, 1);

  *keeping =
      (Keeping){ g_object_ref (editor),
                 g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) bw_finding_unref) };
  for (guint i = 0; i < levels->len; i++)
    {
      const BwLevel *level = levels->pdata[i];
      const BwFinding *finding =
          bw_findings_get (bw_analysis_findings (bw_editor_analysis (editor)), level);

      if (finding && finding->answer->lurd && is_new (level, finding->answer))
        g_hash_table_insert (keeping->found, GUINT_TO_POINTER (level->id),
                             bw_finding_ref (finding));
    }
  bw_jobs_run_async (bw_document_jobs (bw_editor_document (editor)), _ ("Shortening the solutions"),
                     BW_JOB_READS, shorten_all, keeping, on_shortened, keeping);
}
