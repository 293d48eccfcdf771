#include "document/jobs.h"

struct _BwJob
{
  GObject parent;
  BwJobs *jobs; /* NULL once it has ended */
  char *title;
  BwJobKind kind;
  BwJobFunc func;
  gpointer data;
  BwProgress progress;
};

typedef struct
{
  BwTurnFunc func;
  gpointer data;
} Turn;

struct _BwJobs
{
  GObject parent;
  GListStore *list;
  guint writes;  /* among the jobs in the list */
  GArray *turns; /* oldest first */
};

G_DEFINE_FINAL_TYPE (BwJob, bw_job, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE (BwJobs, bw_jobs, G_TYPE_OBJECT)

GListModel *
bw_jobs_list (BwJobs *self)
{
  return G_LIST_MODEL (self->list);
}

gboolean
bw_jobs_are_writing (BwJobs *self)
{
  return self->writes > 0;
}

/* Returns the number of turns if there is no such turn. */
static guint
find_turn (BwJobs *self, BwTurnFunc func, gconstpointer data)
{
  const Turn *turns = (const Turn *) self->turns->data;
  guint i = 0;

  while (i < self->turns->len && (turns[i].func != func || turns[i].data != data))
    i++;
  return i;
}

static void
take_turns (BwJobs *self)
{
  while (self->turns->len > 0 && self->writes == 0)
    {
      Turn turn = g_array_index (self->turns, Turn, 0);

      g_array_remove_index (self->turns, 0);
      turn.func (turn.data);
    }
}

void
bw_jobs_await_turn (BwJobs *self, BwTurnFunc func, gpointer data)
{
  if (find_turn (self, func, data) == self->turns->len)
    g_array_append_vals (self->turns, &(Turn){ func, data }, 1);
  take_turns (self);
}

void
bw_jobs_cancel_turn (BwJobs *self, BwTurnFunc func, gpointer data)
{
  if (find_turn (self, func, data) < self->turns->len)
    g_array_remove_index (self->turns, find_turn (self, func, data));
}

BwJob *
bw_jobs_add (BwJobs *self, const char *title, BwJobKind kind)
{
  g_autoptr (BwJob) job = g_object_new (BW_TYPE_JOB, NULL);

  job->jobs = g_object_ref (self);
  job->title = g_strdup (title);
  job->kind = kind;
  self->writes += kind == BW_JOB_WRITES;
  g_list_store_append (self->list, job);
  return job;
}

void
bw_job_end (BwJob *self)
{
  g_autoptr (BwJobs) jobs = g_steal_pointer (&self->jobs);
  guint position = 0;

  /* The next write starts first, so that a close that waits for this one waits for that too. */
  jobs->writes -= self->kind == BW_JOB_WRITES;
  take_turns (jobs);
  if (g_list_store_find (jobs->list, self, &position))
    g_list_store_remove (jobs->list, position);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  BwJob *job = data;
  GError *error = NULL;

  job->func (job->data, &job->progress, &error);
  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
bw_jobs_run_async (BwJobs *self, const char *title, BwJobKind kind, BwJobFunc func, gpointer data,
                   GAsyncReadyCallback callback, gpointer user_data)
{
  BwJob *job = bw_jobs_add (self, title, kind);
  g_autoptr (GTask) task = g_task_new (NULL, job->progress.cancellable, callback, user_data);

  job->func = func;
  job->data = data;
  g_task_set_task_data (task, job, NULL);
  g_task_set_check_cancellable (task, kind == BW_JOB_READS);
  g_signal_connect_swapped (task, "notify::completed", G_CALLBACK (bw_job_end), job);
  g_task_run_in_thread (task, run_in_thread);
}

gboolean
bw_jobs_run_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
bw_jobs_cancel_reading (BwJobs *self)
{
  for (guint i = g_list_model_get_n_items (bw_jobs_list (self)); i-- > 0;)
    {
      g_autoptr (BwJob) job = g_list_model_get_item (bw_jobs_list (self), i);

      if (job && job->kind == BW_JOB_READS)
        bw_job_cancel (job);
    }
}

void
bw_job_cancel (BwJob *self)
{
  /* A handler may end the job, and so free it. */
  g_autoptr (GCancellable) cancellable = g_object_ref (self->progress.cancellable);

  g_cancellable_cancel (cancellable);
}

const char *
bw_job_title (BwJob *self)
{
  return self->title;
}

BwProgress *
bw_job_progress (BwJob *self)
{
  return &self->progress;
}

static void
finalize_job (GObject *object)
{
  g_object_unref (BW_JOB (object)->progress.cancellable);
  g_free (BW_JOB (object)->title);
  G_OBJECT_CLASS (bw_job_parent_class)->finalize (object);
}

static void
bw_job_class_init (BwJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize_job;
}

static void
bw_job_init (BwJob *self)
{
  self->progress.cancellable = g_cancellable_new ();
}

static void
finalize_jobs (GObject *object)
{
  g_object_unref (BW_JOBS (object)->list);
  g_array_unref (BW_JOBS (object)->turns);
  G_OBJECT_CLASS (bw_jobs_parent_class)->finalize (object);
}

static void
bw_jobs_class_init (BwJobsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize_jobs;
}

static void
bw_jobs_init (BwJobs *self)
{
  self->list = g_list_store_new (BW_TYPE_JOB);
  self->turns = g_array_new (FALSE, FALSE, sizeof (Turn));
}
