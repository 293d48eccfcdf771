/* Plain pthreads, since ThreadSanitizer cannot see GLib's locks. */
#include "solver/parallel.h"

#include <pthread.h>
#include <stdatomic.h>

typedef struct
{
  atomic_uint next;
  guint count;
  BwRoundFunc round;
  gpointer data;
} Loop;

static void *
run (void *data)
{
  Loop *loop = data;

  for (guint index; (index = atomic_fetch_add (&loop->next, 1)) < loop->count;)
    loop->round (index, loop->data);
  return NULL;
}

void
bw_parallel_for (guint count, guint threads, BwRoundFunc round, gpointer data)
{
  Loop loop = { 0, count, round, data };
  guint wanted = MIN (threads, count);
  g_autofree pthread_t *helpers = g_new (pthread_t, wanted);
  guint started = 0;

  while (started + 1 < wanted && pthread_create (&helpers[started], NULL, run, &loop) == 0)
    started++;
  run (&loop);
  while (started > 0)
    pthread_join (helpers[--started], NULL);
}
