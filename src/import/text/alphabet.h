/* Tells the symbols of a text's levels from those of its other tables and its ornaments. */
#pragma once

#include "import/text/table.h"

/* Collects the symbols of each place that may be a level. */
typedef struct
{
  GArray *symbols; /* of BwCell */
  GArray *ends;    /* of guint: where each place's symbols end */
} BwPlaces;

BwPlaces bw_places_make (void);
void bw_places_clear (BwPlaces *places);
void bw_places_add (BwPlaces *places, const BwCell *symbols, guint count);
/* Returns a byte for each place: 1 if its symbols are akin to those of the most typical one. */
guint8 *bw_places_find_kin (const BwPlaces *places, BwTally *tally);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwPlaces, bw_places_clear)
