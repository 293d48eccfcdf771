#include "app/model/work.h"

#include <gio/gio.h>

enum
{
  SLOW_MILLISECONDS = 200,
  COLLECT_MILLISECONDS = 100
};

struct BwWork
{
  const BwWorkClass *klass;
  BwWork **slot;
  gpointer owner, data;
  atomic_bool cancel;
  guint delay, patience, collector; /* timers; the worker has the work once `delay` is 0 */
};

static void
work_free (BwWork *work)
{
  work->klass->free_data (work->data);
  g_free (work);
}

static void
run (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  BwWork *work = data;

  if (!atomic_load (&work->cancel))
    work->klass->run (work->data, &work->cancel);
  g_task_return_boolean (task, TRUE);
}

static void
on_finished (GObject *source, GAsyncResult *result, gpointer data)
{
  BwWork *work = data;

  if (!atomic_load (&work->cancel))
    {
      g_clear_handle_id (&work->patience, g_source_remove);
      g_clear_handle_id (&work->collector, g_source_remove);
      *work->slot = NULL;
      work->klass->done (work->owner, work->data);
    }
  work_free (work);
}

static gboolean
on_collect (gpointer data)
{
  const BwWork *work = data;

  work->klass->collect (work->owner, work->data);
  return G_SOURCE_CONTINUE;
}

static void
hand_over (gpointer data)
{
  BwWork *work = data;
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_finished, work);

  work->delay = 0;
  if (work->klass->collect)
    work->collector = g_timeout_add (COLLECT_MILLISECONDS, on_collect, work);
  g_task_set_task_data (task, work, NULL);
  g_task_run_in_thread (task, run);
}

static void
on_slow (gpointer data)
{
  BwWork *work = data;

  work->patience = 0;
  if (work->klass->slow)
    work->klass->slow (work->owner);
}

void
bw_work_start (BwWork **slot, const BwWorkClass *klass, gpointer owner, gpointer data, guint delay)
{
  BwWork *work = g_new (BwWork, 1);

  *work = (BwWork){ klass, slot, owner, data };
  if (!bw_work_is_slow (*slot))
    work->patience = g_timeout_add_once (SLOW_MILLISECONDS, on_slow, work);
  bw_work_cancel (slot);
  *slot = work;
  if (delay > 0)
    work->delay = g_timeout_add_once (delay, hand_over, work);
  else
    hand_over (work);
}

void
bw_work_cancel (BwWork **slot)
{
  BwWork *work = g_steal_pointer (slot);

  if (!work)
    return;
  atomic_store (&work->cancel, TRUE);
  g_clear_handle_id (&work->patience, g_source_remove);
  g_clear_handle_id (&work->collector, g_source_remove);
  if (work->delay)
    {
      g_source_remove (work->delay);
      work_free (work);
    }
}

gboolean
bw_work_is_slow (const BwWork *work)
{
  return work && !work->patience;
}
