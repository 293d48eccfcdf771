/* Writes the files of one export, unless that would replace something that the user has not agreed
 * to. It runs on a worker thread, and asks no questions: exporting.h does. */
#pragma once

#include "document/guards.h"
#include "document/jobs.h"
#include "document/last-export.h"
#include "export/content.h"

/* Why nothing was written, if that is for the user to decide. */
typedef enum
{
  BW_OBSTACLE_NONE,
  BW_OBSTACLE_EXISTS,  /* a file that the user did not name, and that no export wrote */
  BW_OBSTACLE_CHANGED, /* one that the last export wrote, and that has changed since */
  BW_OBSTACLE_IMPORTED
} BwObstacle;

/* The caller fills in the first part, and keeps the exporter in place until the callback. It can be
 * run again. */
typedef struct
{
  BwExportContent *content;
  GFile *file;          /* with several files, they are named after it and lie beside it */
  GPtrArray *guards;    /* of BwGuard */
  GHashTable *earlier;  /* the etags of the last export, if this one takes its place; or NULL */
  gboolean may_replace; /* files that exist or have changed */
  gboolean may_replace_imported;

  /* The results. */
  BwObstacle obstacle;
  char *obstacle_name; /* of the file in the way */
  GPtrArray *hits;     /* the guards of its files */
  GHashTable *etags;   /* of the files that it wrote */
  guint removed;       /* files of the earlier export whose levels are gone */
  char *leftover;      /* the name of a file that looks like one of its own, but is not; or NULL */
  GStrv remarks;       /* as bw_export_content_dup_remarks() gives them */
} BwExporter;

void bw_exporter_run_async (BwExporter *self, BwJobs *jobs, GAsyncReadyCallback callback,
                            gpointer user_data);
/* Returns whether the files were written. If not, there is an error or an obstacle. A file that is
 * open or damaged is refused with an error. */
gboolean bw_exporter_run_finish (BwExporter *self, GAsyncResult *result, GError **error);
/* Frees all that the fields hold. */
void bw_exporter_clear (BwExporter *self);
