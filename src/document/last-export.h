/* What a document remembers of its last export, to repeat it. */
#pragma once

#include "export/choice.h"

/* It is not saved with the project. Otherwise a project from someone else could name any file for
 * Export Again to replace. */
typedef struct
{
  BwExportChoice choice;
  BwSkin *skin;      /* the reference that keeps `choice.skin` alive */
  GArray *level_ids; /* of the levels, in their order; NULL if it was of the whole collection */
  GFile *file;       /* NULL until it is written. With several files, the others lie beside it */
  GHashTable *etags; /* from each GFile that it wrote to that file's etag just afterwards */
} BwLastExport;

/* `indices` are those of the levels in `collection`. */
BwLastExport *bw_last_export_new (const BwExportChoice *choice, const BwCollection *collection,
                                  const GArray *indices);
void bw_last_export_free (BwLastExport *self);
void bw_last_export_set_skin (BwLastExport *self, const BwSkin *skin);
/* Returns the present indices in `collection` of those of its levels that are still there. */
GArray *bw_last_export_dup_indices (const BwLastExport *self, const BwCollection *collection);

/* An empty table of the kind that `etags` is. */
GHashTable *bw_etags_new (void);
