/* Plain pthreads, since ThreadSanitizer cannot see GLib's locks. */
#include "solver/race.h"

#include <pthread.h>

enum
{
  SLICE = 1 << 15,
  /* Most levels are decided sooner than a thread would pay. */
  WORK_BEFORE_THREADS = 1 << 17
};

typedef struct
{
  const BwEntrant *entrant;
  BwSearch *search;
  guint64 work;
  gboolean is_taken; /* by a thread, or for good once it has ended */
} Lane;

typedef struct
{
  const BwTask *task;
  pthread_mutex_t lock; /* for all below */
  Lane *lanes;
  guint count;
  guint64 work;
  BwFinish finish;
} Race;

static double
lead (const Lane *lane)
{
  return lane->work < lane->entrant->head_start
             ? -1
             : (double) (lane->work - lane->entrant->head_start) / lane->entrant->share;
}

static Lane *
take_lane (Race *race)
{
  Lane *best = NULL;

  pthread_mutex_lock (&race->lock);
  for (Lane *lane = race->lanes; lane < race->lanes + race->count; lane++)
    if (!lane->is_taken && (!best || lead (lane) < lead (best)))
      best = lane;
  if (best)
    best->is_taken = TRUE;
  pthread_mutex_unlock (&race->lock);
  return best;
}

static void
end_search (Lane *lane)
{
  g_clear_pointer (&lane->search->pushes, g_array_unref);
  bw_part_clear (&lane->search->part);
  lane->search->clear (lane->search);
  bw_work_counter_refund (&lane->search->counter, lane->search->counter.memory);
  g_clear_pointer (&lane->search, g_free);
}

static void
run_slice (Race *race, Lane *lane)
{
  if (!lane->search)
    lane->search = lane->entrant->start (race->task, lane->entrant->variant);

  BwSearch *search = lane->search;
  BwOutcome outcome = BW_RUNNING;

  while (outcome == BW_RUNNING && search->counter.work < lane->work + SLICE)
    {
      outcome = search->step (search);
      if (outcome == BW_FOUND ? lane->entrant->only_refutes : search->counter.is_spent)
        outcome = BW_GAVE_UP;
    }
  pthread_mutex_lock (&race->lock);
  race->work += search->counter.work - lane->work;
  lane->work = search->counter.work;
  lane->is_taken = outcome != BW_RUNNING;
  if ((outcome == BW_FOUND || outcome == BW_EXHAUSTED) && !race->finish.winner)
    {
      race->finish =
          (BwFinish){ outcome, lane->entrant, g_steal_pointer (&search->pushes), search->part };
      search->part = (BwPart){ 0 };
      bw_budget_stop (race->task->budget, BW_STOP_DECIDED);
    }
  pthread_mutex_unlock (&race->lock);
  if (outcome != BW_RUNNING)
    end_search (lane);
}

static gboolean
take_turn (Race *race)
{
  Lane *lane = atomic_load (&race->task->budget->stop) == BW_STOP_NONE ? take_lane (race) : NULL;

  if (lane)
    run_slice (race, lane);
  return lane != NULL;
}

static void *
work (void *race)
{
  while (take_turn (race))
    continue;
  return NULL;
}

BwFinish
bw_race (const BwTask *task, const BwEntrant *entrants, guint count, guint threads)
{
  g_autofree Lane *lanes = g_new0 (Lane, count);
  g_autofree pthread_t *helpers = g_new (pthread_t, count);
  Race race = { task, PTHREAD_MUTEX_INITIALIZER, lanes, count, 0, { BW_GAVE_UP } };
  gboolean goes_on = TRUE;
  guint started = 0;

  for (guint i = 0; i < count; i++)
    lanes[i].entrant = &entrants[i];
  while (goes_on && race.work < WORK_BEFORE_THREADS)
    goes_on = take_turn (&race) && !race.finish.winner;
  while (goes_on && started + 1 < MIN (threads, count)
         && pthread_create (&helpers[started], NULL, work, &race) == 0)
    started++;
  work (&race);
  while (started > 0)
    pthread_join (helpers[--started], NULL);
  for (guint i = 0; i < count; i++)
    if (lanes[i].search)
      end_search (&lanes[i]);
  pthread_mutex_destroy (&race.lock);
  return race.finish;
}
