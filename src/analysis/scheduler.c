#include "analysis/scheduler.h"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

enum
{
  REST_MILLISECONDS = 80,
  SLOW_MILLISECONDS = 200,
  COLLECT_MILLISECONDS = 100,
  MAX_VERDICT_THREADS = 4,
  BACKGROUND_NICENESS = 5,
  BRIEF_MEMORY_PARTS = 16,
  LONGER_TIMES = 6,
  LONGER_MIB = 4096
};

typedef struct
{
  BwWork *running; /* until its thread has ended, also if it was cancelled */
  GQueue waiting;  /* next first */
} Lane;

struct BwWork
{
  GSource bell; /* the worker makes it ready when there is news */
  const BwSearchClass *klass;
  BwSlot *slot; /* NULL once cancelled */
  gpointer order;
  BwPriority priority;
  BwLimits limits;
  guint rest, patience; /* timers */

  BwSolveOptions grant;
  GThread *thread;
  atomic_bool cancel, has_ended;
  gboolean is_whole;    /* its run was not cut short */
  pthread_mutex_t lock; /* for `results`; ThreadSanitizer cannot see a GMutex */
  GQueue results;
};

static Lane verdicts, background, brief;

static Lane *
lane_of (const BwWork *work)
{
  if (work->priority == BW_PRIORITY_BRIEF)
    return &brief;
  return work->priority < BW_PRIORITY_ASKED ? &verdicts : &background;
}

static gpointer
run (gpointer data)
{
  BwWork *work = data;

  /* Linux applies it to this thread and those it starts, which so yield to verdicts and drawing. */
  if (lane_of (work) == &background)
    setpriority (PRIO_PROCESS, 0, BACKGROUND_NICENESS);
  work->klass->run (work->order, &work->grant, work);
  work->is_whole = !atomic_load (&work->cancel);
  atomic_store (&work->has_ended, TRUE);
  g_source_set_ready_time (&work->bell, 0);
  return NULL;
}

gboolean
bw_work_post (BwWork *work, gpointer result)
{
  if (atomic_load (&work->cancel))
    {
      work->klass->free_result (result);
      return FALSE;
    }
  pthread_mutex_lock (&work->lock);
  if (work->results.length == 0)
    g_source_set_ready_time (&work->bell, g_get_monotonic_time ()
                                              + COLLECT_MILLISECONDS * G_TIME_SPAN_MILLISECOND);
  g_queue_push_tail (&work->results, result);
  pthread_mutex_unlock (&work->lock);
  return TRUE;
}

/* Together the lanes have one thread more than there are cores, so a verdict never waits for one.
 */
static guint
count_threads (const Lane *lane)
{
  const BwWork *other = (lane == &verdicts ? background : verdicts).running;
  guint cores = g_get_num_processors ();
  guint free = cores + 1 - (other ? other->grant.threads : 1);

  return lane == &verdicts ? CLAMP (MIN (free, cores - 1), 1, MAX_VERDICT_THREADS) : free;
}

static void
advance (Lane *lane)
{
  BwWork *work = lane->running ? NULL : g_queue_pop_head (&lane->waiting);
  gsize parts = lane == &brief ? BRIEF_MEMORY_PARTS : 2;

  if (!work)
    return;
  lane->running = work;
  atomic_store (&work->cancel, FALSE);
  atomic_store (&work->has_ended, FALSE);
  work->grant = (BwSolveOptions){ .seconds = work->limits.seconds,
                                  .memory = (work->limits.memory + parts - 1) / parts,
                                  .threads = lane == &brief ? 1 : count_threads (lane),
                                  .cancel = &work->cancel };
  work->thread = g_thread_new ("search", run, work);
}

static int
compare_priorities (gconstpointer a, gconstpointer b, gpointer unused)
{
  return (int) ((const BwWork *) a)->priority - (int) ((const BwWork *) b)->priority;
}

/* The newest of a priority goes first, since the user is looking at that one. */
static void
enqueue (gpointer data)
{
  BwWork *work = data;
  Lane *lane = lane_of (work);

  work->rest = 0;
  g_queue_insert_sorted (&lane->waiting, work, compare_priorities, NULL);
  if (lane->running && work->priority <= lane->running->priority)
    atomic_store (&lane->running->cancel, TRUE);
  advance (lane);
}

static void
work_free (BwWork *work)
{
  g_clear_handle_id (&work->rest, g_source_remove);
  g_queue_clear_full (&work->results, work->klass->free_result);
  work->klass->free_order (work->order);
  pthread_mutex_destroy (&work->lock);
  g_source_destroy (&work->bell);
  g_source_unref (&work->bell);
}

static void
hand_over_results (BwWork *work)
{
  pthread_mutex_lock (&work->lock);
  for (gpointer result; work->slot && (result = g_queue_pop_head (&work->results));)
    work->klass->take (work->slot->owner, work->order, result);
  pthread_mutex_unlock (&work->lock);
}

static void
leave_lane (BwWork *work)
{
  Lane *lane = lane_of (work);
  BwSlot *slot = work->slot;

  g_thread_join (work->thread);
  lane->running = NULL;
  if (slot && !work->is_whole)
    {
      g_queue_push_tail (&lane->waiting, work);
      g_queue_sort (&lane->waiting, compare_priorities, NULL);
    }
  else
    {
      g_clear_handle_id (&work->patience, g_source_remove);
      if (slot)
        slot->work = NULL;
      if (slot && work->klass->done)
        work->klass->done (slot->owner, work->order);
      work_free (work);
    }
  advance (lane);
}

static gboolean
on_bell (GSource *bell, GSourceFunc unused, gpointer data)
{
  BwWork *work = (BwWork *) bell;
  const BwSlot *slot = work->slot;

  /* The last ring may come just after the end has been seen. */
  g_source_set_ready_time (bell, -1);
  if (lane_of (work)->running != work)
    return G_SOURCE_CONTINUE;

  gboolean has_ended = atomic_load (&work->has_ended);

  hand_over_results (work);
  if (has_ended)
    leave_lane (work);
  if (slot)
    slot->changed (slot->listener);
  return G_SOURCE_CONTINUE;
}

static void
on_slow (gpointer data)
{
  BwWork *work = data;

  work->patience = 0;
  work->slot->changed (work->slot->listener);
}

void
bw_slot_start (BwSlot *slot, const BwSearchClass *klass, gpointer order, BwPriority priority,
               BwLimits limits, gboolean waits)
{
  static GSourceFuncs funcs = { .dispatch = on_bell };
  BwWork *work = (BwWork *) g_source_new (&funcs, sizeof (BwWork));

  work->klass = klass;
  work->slot = slot;
  work->order = order;
  work->priority = priority;
  work->limits = limits;
  pthread_mutex_init (&work->lock, NULL);
  g_source_attach (&work->bell, NULL);
  if (!bw_slot_is_slow (slot))
    work->patience = g_timeout_add_once (SLOW_MILLISECONDS, on_slow, work);
  bw_slot_cancel (slot);
  slot->work = work;
  if (waits)
    work->rest = g_timeout_add_once (REST_MILLISECONDS, enqueue, work);
  else
    enqueue (work);
}

void
bw_slot_cancel (BwSlot *slot)
{
  BwWork *work = g_steal_pointer (&slot->work);

  if (!work)
    return;
  work->slot = NULL;
  atomic_store (&work->cancel, TRUE);
  g_clear_handle_id (&work->patience, g_source_remove);
  g_queue_remove (&lane_of (work)->waiting, work);
  if (lane_of (work)->running != work)
    work_free (work);
}

gboolean
bw_slot_is_slow (const BwSlot *slot)
{
  return slot->work && !slot->work->patience;
}

BwLimits
bw_limits_raise (BwLimits limits)
{
  guint64 installed = (guint64) sysconf (_SC_PHYS_PAGES) * (guint64) sysconf (_SC_PAGESIZE);
  gsize memory = MIN ((guint64) LONGER_MIB << 20, installed / 2);

  return (BwLimits){ limits.seconds * LONGER_TIMES, MAX (limits.memory, memory) };
}
