/* Comparing two collections. This is a header of its own because the fuzzer needs it too, and
 * links none of the other support code. */
#pragma once

#include <string.h>

#include "core/collection.h"

/* Whether the two are equal in everything that a .boxw file stores. */
static inline gboolean
bw_collection_equal (const BwCollection *a, const BwCollection *b)
{
  if (bw_collection_size (a) != bw_collection_size (b) || !bw_texts_equal (&a->texts, &b->texts)
      || memcmp (a->reserved, b->reserved, sizeof a->reserved) != 0
      || g_strcmp0 (a->export_settings, b->export_settings) != 0)
    return FALSE;
  for (guint i = 0; i < bw_collection_size (a); i++)
    if (!bw_level_equal (bw_collection_get (a, i), bw_collection_get (b, i)))
      return FALSE;
  return TRUE;
}
