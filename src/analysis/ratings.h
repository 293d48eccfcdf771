/* The estimated difficulty of a collection's levels, worked out on request. A rating holds for as
 * long as its level keeps the same map. */
#pragma once

#include "analysis/subject.h"
#include "assist/difficulty.h"

/* `collection` is the one that was rated. */
typedef void (*BwRatedFunc) (const BwCollection *collection, gpointer data);

typedef struct
{
  const BwAnalysisContext *context;
  BwSearch search;
  GHashTable *entries;
  BwCollection *collection; /* that is being rated */
  BwRatedFunc then;
  gpointer then_data;
} BwRatings;

void bw_ratings_clear (BwRatings *self);
/* Rates the levels that have no rating, in the background. Afterwards it calls `then`, unless that
 * is NULL or the search was stopped. */
void bw_ratings_start (BwRatings *self, const BwCollection *collection, BwRatedFunc then,
                       gpointer data);
/* NULL if the level has not been rated as it is now. */
const BwRating *bw_ratings_get (const BwRatings *self, const BwLevel *level);
/* Negative where there is no estimate. */
double bw_ratings_difficulty (const BwRatings *self, const BwLevel *level);
