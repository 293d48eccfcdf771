/* Writes a collection to its file on a worker thread, unless that would destroy something that the
 * user has not agreed to lose. It asks no questions: saving.h does. */
#pragma once

#include "document/guards.h"
#include "document/jobs.h"
#include "document/store.h"

/* The caller fills in the first part, and keeps the saver in place until the callback. It can be
 * run again. */
typedef struct
{
  BwCollection *collection;
  BwStore store;          /* its etag is the one expected in the file, and afterwards the new one */
  GPtrArray *guards;      /* of BwGuard */
  gboolean is_named;      /* the user has just chosen the file in a file dialog */
  gboolean may_overwrite; /* even if the file has another etag */
  gboolean may_drop_unread; /* the parts of a damaged or an imported file that were not read */

  /* The results. */
  GPtrArray *hits;         /* the guards that are about the file */
  const BwGuard *obstacle; /* the one of these that stopped the save, or NULL */
} BwSaver;

void bw_saver_run_async (BwSaver *self, BwJobs *jobs, GAsyncReadyCallback callback,
                         gpointer user_data);
/* Returns whether the file was written. If not, there is an error or an obstacle. The error is
 * G_IO_ERROR_WRONG_ETAG if another program has changed the file. */
gboolean bw_saver_run_finish (BwSaver *self, GAsyncResult *result, GError **error);
/* Frees all that the fields hold. */
void bw_saver_clear (BwSaver *self);
