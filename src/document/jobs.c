#include "document/jobs.h"

struct _BwJob
{
  GObject parent;
  GListStore *jobs;
  char *title;
  const BwJobKind *kind;
  gpointer data;
  BwProgress progress;
  GError *error;
};

G_DEFINE_FINAL_TYPE (BwJob, bw_job, G_TYPE_OBJECT)

static void
work (GTask *task, gpointer job, gpointer unused, GCancellable *cancellable)
{
  BwJob *self = job;

  self->kind->work (self->data, &self->progress, &self->error);
  g_task_return_boolean (task, TRUE);
}

void
bw_job_end (BwJob *self)
{
  g_autoptr (GListStore) jobs = g_steal_pointer (&self->jobs);
  guint position = 0;

  /* Only a write cannot be called off once it is done. */
  if (!self->kind->writes && g_cancellable_is_cancelled (self->progress.cancellable))
    {
      g_clear_error (&self->error);
      g_cancellable_set_error_if_cancelled (self->progress.cancellable, &self->error);
    }
  /* It counts as under way until then, so that a job that follows from it leaves no gap. */
  if (self->kind->finish)
    self->kind->finish (self->data, self->error);
  if (g_list_store_find (jobs, self, &position))
    g_list_store_remove (jobs, position);
}

static void
on_worked (GObject *job, GAsyncResult *result, gpointer unused)
{
  bw_job_end (BW_JOB (job));
}

BwJob *
bw_job_start (GListStore *jobs, const char *title, const BwJobKind *kind, gpointer data)
{
  g_autoptr (BwJob) self = g_object_new (BW_TYPE_JOB, NULL);
  /* The task gets no cancellable: a save that went through must be heard of, cancelled or not. */
  g_autoptr (GTask) task = kind->work ? g_task_new (self, NULL, on_worked, NULL) : NULL;

  self->jobs = g_object_ref (jobs);
  self->title = g_strdup (title);
  self->kind = kind;
  self->data = data;
  g_list_store_append (jobs, self);
  if (task)
    g_task_run_in_thread (task, work);
  return self;
}

void
bw_job_cancel (BwJob *self)
{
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

gboolean
bw_job_writes (BwJob *self)
{
  return self->kind->writes && self->jobs;
}

static void
finalize (GObject *object)
{
  BwJob *self = BW_JOB (object);

  g_object_unref (self->progress.cancellable);
  g_clear_error (&self->error);
  g_free (self->title);
  G_OBJECT_CLASS (bw_job_parent_class)->finalize (object);
}

static void
bw_job_class_init (BwJobClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
bw_job_init (BwJob *self)
{
  self->progress.cancellable = g_cancellable_new ();
}
