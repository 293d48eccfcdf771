#include "app/panels/job-bar.h"

/* Milliseconds; a job that ends before the first poll is never shown. */
enum
{
  POLL_INTERVAL = 200
};

struct _BwJobBar
{
  AdwBin parent;
  GtkRevealer *revealer;
  GtkLabel *title;
  GtkProgressBar *progress;
  GQueue jobs;
  guint poll;
};

static guint idle_signal;

G_DEFINE_FINAL_TYPE (BwJobBar, bw_job_bar, ADW_TYPE_BIN)

static gboolean
on_poll (BwJobBar *self)
{
  BwJob *job = g_queue_peek_head (&self->jobs);

  gtk_label_set_text (self->title, job->title);
  gtk_progress_bar_set_fraction (self->progress, job->progress.permille / 1000.0);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  return G_SOURCE_CONTINUE;
}

static void
on_cancel (BwJobBar *self)
{
  BwJob *job = g_queue_peek_head (&self->jobs);

  if (job)
    g_cancellable_cancel (job->progress.cancellable);
}

static void
work (GTask *task, gpointer bar, gpointer data, GCancellable *cancellable)
{
  BwJob *job = data;

  job->work (job);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *bar, GAsyncResult *result, gpointer data)
{
  BwJobBar *self = BW_JOB_BAR (bar);
  g_autofree BwJob *job = data;

  g_queue_remove (&self->jobs, job);
  job->finish (job);
  g_object_unref (job->progress.cancellable);
  g_clear_error (&job->error);
  g_free (job->title);
  if (bw_job_bar_is_busy (self))
    return;
  g_clear_handle_id (&self->poll, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
  g_signal_emit (self, idle_signal, 0);
}

void
bw_job_bar_run (BwJobBar *self, BwJob *job)
{
  /* The task gets no cancellable: a save that went through must be heard of, cancelled or not. */
  g_autoptr (GTask) task = g_task_new (self, NULL, on_finished, job);

  job->progress.cancellable = g_cancellable_new ();
  g_queue_push_tail (&self->jobs, job);
  if (!self->poll)
    self->poll = g_timeout_add (POLL_INTERVAL, G_SOURCE_FUNC (on_poll), self);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, work);
}

gboolean
bw_job_bar_is_busy (BwJobBar *self)
{
  return self->jobs.length > 0;
}

void
bw_job_bar_cancel_for_close (BwJobBar *self)
{
  for (const GList *link = self->jobs.head; link; link = link->next)
    {
      const BwJob *job = link->data;

      if (!job->outlasts_close)
        g_cancellable_cancel (job->progress.cancellable);
    }
}

static void
bw_job_bar_class_init (BwJobBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  idle_signal = g_signal_new ("idle", BW_TYPE_JOB_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCES "/job-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, BwJobBar, revealer);
  gtk_widget_class_bind_template_child (widget_class, BwJobBar, title);
  gtk_widget_class_bind_template_child (widget_class, BwJobBar, progress);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
bw_job_bar_init (BwJobBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
