/* The levels as an export hands them to others: without what is private, and in a form that other
 * programs read. A save writes the document as it is, and does not come here. */
#pragma once

#include "export/choice.h"

/* The levels that something applies to. */
typedef struct
{
  guint count;
  guint first; /* the index of the first of them, if there is any */
} BwLevelTally;

typedef struct
{
  BwCollection *levels;
  BwStripped stripped;
  BwLevelTally enclosed;     /* they were open to the edge, and have walls now */
  BwLevelTally stranded;     /* they have a loose box or an empty slot outside the play area */
  GPtrArray *merged_symbols; /* that Import made plain cells; each once */
} BwPublicCopy;

BwPublicCopy bw_public_copy_make (const BwCollection *levels, const BwExportChoice *choice);
void bw_public_copy_clear (BwPublicCopy *self);
/* Adds a sentence for each of the above but the testers, which are a BwLoss. `indices` are the
 * places of the levels in their collection. */
void bw_public_copy_describe (const BwPublicCopy *self, const GArray *indices,
                              GStrvBuilder *sentences);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwPublicCopy, bw_public_copy_clear)
