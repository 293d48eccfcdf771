/* The figures and the estimated difficulty of the collection's levels, worked out on request and
 * keyed by map. Widgets hear of them as BW_CHANGE_VERDICT. */
#pragma once

#include "app/model/editor.h"
#include "assist/difficulty.h"

/* NULL if the level has not been rated as it is now. */
const BwRating *bw_editor_rating (BwEditor *self, const BwLevel *level);
gboolean bw_editor_is_rating (BwEditor *self);

/* Rates, in the background, the box levels that have no rating. */
void bw_editor_rate_levels (BwEditor *self);
void bw_editor_stop_rating (BwEditor *self);
/* Rates first. Levels with no estimate come last. */
void bw_editor_sort_by_difficulty (BwEditor *self);
