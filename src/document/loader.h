/* Reads a collection from a file, or from the draft that a crash left, on a worker thread. */
#pragma once

#include "document/draft.h"
#include "document/jobs.h"

/* The caller fills in a file or a draft, and keeps the loader in place until the callback. */
typedef struct
{
  GFile *file;
  char *encoding; /* of that file; NULL to find it out */
  BwDraft *draft;

  /* The results. */
  char *name; /* for messages */
  BwLoaded *loaded;
  char *absence; /* after a failure: why the file is not there; NULL if it is there */
} BwLoader;

void bw_loader_run_async (BwLoader *self, BwJobs *jobs, GAsyncReadyCallback callback,
                          gpointer user_data);
/* Returns what was read, which stays the loader's; or NULL with an error. */
BwLoaded *bw_loader_run_finish (BwLoader *self, GAsyncResult *result, GError **error);
/* Frees all that the fields hold. */
void bw_loader_clear (BwLoader *self);

/* The first few of the reader's warnings, a line each; NULL if the file was read whole. */
char *bw_loaded_describe_damage (const BwLoaded *loaded);
