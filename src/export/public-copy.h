/* The copy of the levels that an export hands to others. Private things are removed from it, and
 * open levels get walls so that other programs can read them. A save does not use this module: it
 * writes the document as it is. */
#pragma once

#include "export/choice.h"

/* Counts the levels that have some property. */
typedef struct
{
  guint count;
  guint first; /* the index of the first of them, if there is any */
} BwLevelTally;

typedef struct
{
  BwCollection *levels;
  BwStripped stripped;
  BwLevelTally enclosed;     /* levels that were open to the edge, and have walls now */
  BwLevelTally stranded;     /* levels with a loose box or an empty slot outside the play area */
  GPtrArray *merged_symbols; /* the different symbols that Import read as plain cells */
} BwPublicCopy;

/* Returns the copy of `levels` for this choice, which bw_public_copy_clear() frees. */
BwPublicCopy bw_public_copy_make (const BwCollection *levels, const BwExportChoice *choice);
void bw_public_copy_clear (BwPublicCopy *self);
/* Adds a sentence for the user on each thing that was removed, changed or counted. Playtesters'
 * games get none, because they are reported as a BwLoss. `indices` gives each level's position in
 * the document. */
void bw_public_copy_describe (const BwPublicCopy *self, const GArray *indices,
                              GStrvBuilder *sentences);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwPublicCopy, bw_public_copy_clear)
