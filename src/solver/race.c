/* A free thread takes the search that has had the least work for its share, and runs it for one
 * slice. The locks are POSIX ones, since ThreadSanitizer cannot see GLib's. */
#include "solver/race.h"

#include <pthread.h>

#include "solver/parallel.h"

enum
{
  /* The work of one turn. Shorter turns follow the shares more closely, but take the lock more
   * often. */
  SLICE = 1 << 15,
  /* Most levels are decided within this much work, which is too little to be worth a thread. */
  WORK_BEFORE_THREADS = 1 << 17
};

typedef struct
{
  const BwEntrant *entrant;
  BwSolverSearch *search;
  guint64 work;
  gboolean is_taken; /* a thread is running the search, or the search has ended */
} Runner;

typedef struct
{
  const BwTask *task;
  pthread_mutex_t lock; /* for all below */
  Runner *runners;
  guint count;
  guint64 work;
  BwRaceResult result;
} Race;

static double
weighted_work (const Runner *runner)
{
  return runner->work < runner->entrant->head_start
             ? -1
             : (double) (runner->work - runner->entrant->head_start) / runner->entrant->share;
}

static Runner *
take_runner (Race *race)
{
  Runner *best = NULL;

  pthread_mutex_lock (&race->lock);
  for (Runner *runner = race->runners; runner < race->runners + race->count; runner++)
    if (!runner->is_taken && (!best || weighted_work (runner) < weighted_work (best)))
      best = runner;
  if (best)
    best->is_taken = TRUE;
  pthread_mutex_unlock (&race->lock);
  return best;
}

static void
end_search (Runner *runner)
{
  g_clear_pointer (&runner->search->pushes, g_array_unref);
  bw_subset_clear (&runner->search->subset);
  runner->search->clear (runner->search);
  bw_work_counter_refund (&runner->search->counter, runner->search->counter.memory);
  g_clear_pointer (&runner->search, g_free);
}

static void
run_slice (Race *race, Runner *runner)
{
  if (!runner->search)
    runner->search = runner->entrant->start (race->task, runner->entrant->variant);

  BwSolverSearch *search = runner->search;
  BwOutcome outcome = BW_RUNNING;

  while (outcome == BW_RUNNING && search->counter.work < runner->work + SLICE)
    {
      outcome = search->step (search);
      if (outcome == BW_FOUND ? runner->entrant->only_refutes : search->counter.is_spent)
        outcome = BW_GAVE_UP;
    }
  pthread_mutex_lock (&race->lock);
  race->work += search->counter.work - runner->work;
  runner->work = search->counter.work;
  runner->is_taken = outcome != BW_RUNNING;
  if ((outcome == BW_FOUND || outcome == BW_EXHAUSTED) && !race->result.winner)
    {
      race->result = (BwRaceResult){ outcome, runner->entrant, g_steal_pointer (&search->pushes),
                                     search->subset };
      search->subset = (BwSubset){ 0 };
      bw_budget_stop (race->task->budget, BW_STOP_DECIDED);
    }
  pthread_mutex_unlock (&race->lock);
  if (outcome != BW_RUNNING)
    end_search (runner);
}

static gboolean
take_turn (Race *race)
{
  Runner *runner =
      atomic_load (&race->task->budget->stop) == BW_STOP_NONE ? take_runner (race) : NULL;

  if (runner)
    run_slice (race, runner);
  return runner != NULL;
}

static void
work (guint thread, gpointer race)
{
  while (take_turn (race))
    continue;
}

BwRaceResult
bw_race (const BwTask *task, const BwEntrant *entrants, guint count, guint threads)
{
  g_autofree Runner *runners = g_new0 (Runner, count);
  Race race = { task, PTHREAD_MUTEX_INITIALIZER, runners, count, 0, { BW_GAVE_UP } };
  gboolean goes_on = TRUE;

  for (guint i = 0; i < count; i++)
    runners[i].entrant = &entrants[i];
  while (goes_on && race.work < WORK_BEFORE_THREADS)
    goes_on = take_turn (&race) && !race.result.winner;
  if (goes_on)
    bw_parallel_for (CLAMP (threads, 1, count), threads, work, &race);
  for (guint i = 0; i < count; i++)
    if (runners[i].search)
      end_search (&runners[i]);
  pthread_mutex_destroy (&race.lock);
  return race.result;
}
