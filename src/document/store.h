/* Where and how a document is stored. */
#pragma once

#include "formats/format.h"

typedef struct
{
  GFile *file; /* NULL while untitled */
  const BwFormat *format;
  char *encoding;         /* NULL for UTF-8 */
  char *etag;             /* of the file, as it was last read or written */
  gboolean omits_testers; /* the user chose to keep their games out of this file */
} BwStore;

BwStore bw_store_copy (const BwStore *store);
void bw_store_clear (BwStore *store);

/* The file's name, without its folder, as text to show. */
char *bw_file_dup_name (GFile *file);
/* A link whose target is gone does not exist. */
gboolean bw_file_exists (GFile *file);
/* A sentence on why a file that was there is not any more. */
char *bw_file_describe_absence (GFile *file);
