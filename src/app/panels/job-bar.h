/* Runs work off the main thread. Work that takes long shows its progress and can be cancelled. */
#pragma once

#include "app/look.h"
#include "formats/progress.h"

typedef struct BwJob BwJob;

/* A job's own data starts with this. */
struct BwJob
{
  char *title;
  /* On a worker thread. */
  void (*work) (BwJob *job);
  /* Back on the main thread, always; it frees the job's own data. */
  void (*finish) (BwJob *job);
  gboolean outlasts_close; /* closing the window waits for it, where it cancels others */

  BwProgress progress;
  GError *error;
};

#define BW_TYPE_JOB_BAR (bw_job_bar_get_type ())
G_DECLARE_FINAL_TYPE (BwJobBar, bw_job_bar, BW, JOB_BAR, AdwBin)

/* Takes `job`. The signal "idle" follows the end of the last one. */
void bw_job_bar_run (BwJobBar *self, BwJob *job);
gboolean bw_job_bar_is_busy (BwJobBar *self);
void bw_job_bar_cancel_for_close (BwJobBar *self);

static inline gboolean
bw_job_was_cancelled (const BwJob *job)
{
  return g_error_matches (job->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
