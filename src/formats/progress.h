/* How far a worker has come, and whether it should go on. */
#pragma once

#include <gio/gio.h>
#include <stdatomic.h>

typedef struct
{
  GCancellable *cancellable;
  atomic_int permille;
} BwProgress;

/* Returns FALSE once the work is cancelled. `progress` may be NULL. */
static inline gboolean
bw_progress_update (BwProgress *progress, guint64 done, guint64 total, GError **error)
{
  if (!progress)
    return TRUE;
  atomic_store_explicit (&progress->permille, (int) (done * 1000 / MAX (total, 1)),
                         memory_order_relaxed);
  return !g_cancellable_set_error_if_cancelled (progress->cancellable, error);
}
