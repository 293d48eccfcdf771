/* Long work of a document, which the user sees going on and can cancel. */
#pragma once

#include "formats/progress.h"

typedef struct
{
  /* On a worker thread. NULL for work that runs elsewhere, until bw_job_end(). */
  void (*work) (gpointer data, BwProgress *progress, GError **error);
  /* Back on the main thread, always; it frees `data`. May be NULL. */
  void (*finish) (gpointer data, const GError *error);
  gboolean writes; /* closing waits for it, where it cancels others */
} BwJobKind;

#define BW_TYPE_JOB (bw_job_get_type ())
G_DECLARE_FINAL_TYPE (BwJob, bw_job, BW, JOB, GObject)

/* The job is in `jobs` from now until it has finished. */
BwJob *bw_job_start (GListStore *jobs, const char *title, const BwJobKind *kind, gpointer data);
void bw_job_end (BwJob *self);
void bw_job_cancel (BwJob *self);

const char *bw_job_title (BwJob *self);
BwProgress *bw_job_progress (BwJob *self);
/* FALSE already in its `finish`, so that another write can follow from it. */
gboolean bw_job_writes (BwJob *self);

/* Whether there is an error that the user did not ask for. */
static inline gboolean
bw_has_failed (const GError *error)
{
  return error && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
