/* What the feature search measures, and the ways in which it can weigh that. No one way suits all
 * levels, and one that suits a level usually solves it soon, so they are drawn by lot. */
#pragma once

#include "solver/state/puzzle.h"

/* Less is better in each. */
typedef enum
{
  BW_LATE,     /* boxes that the plan would cut off */
  BW_UNPACKED, /* steps of the plan that are left */
  BW_REGIONS,
  BW_GATES,    /* loose boxes in doors and corridors */
  BW_BLOCKS,   /* pairs of them with one in the other's way */
  BW_CRAMPED,  /* floor that the man cannot get to */
  BW_DISTANCE, /* of the loose boxes from the targets */
  BW_N_FEATURES
} BwFeature;

typedef struct
{
  int of[BW_N_FEATURES];
} BwFeatures;

/* Each feature has an advisor, with the feature's number. These are the others. */
typedef enum
{
  BW_EXPLORER = BW_N_FEATURES, /* moves a box that parts regions */
  BW_OPENER,                   /* clears the ground around the worst blocker */
  BW_N_ADVISORS
} BwAdvisor;

typedef struct
{
  const int *major; /* the weights of the first three features, which rank before the rest */
  guint binned;     /* a bit for each feature that bins differ in */
  guint advisors;   /* a bit for each */
  gboolean is_newest_first; /* among moves of one weight and lead, instead of the best */
  /* Added to the weight of a move that no advisor picked. */
  int if_elsewhere, if_splitting, if_worse;
} BwStrategy;

enum
{
  /* A rank has the lead, the regions and then the minor features. */
  BW_RANK_BITS = 54,
  BW_MAJOR_SHIFT = 40,
  BW_MINOR_BITS = 34
};

BwStrategy bw_strategy_draw (GRand *rand);

/* Less is better. */
guint64 bw_strategy_rank (const BwStrategy *strategy, const BwFeatures *features);
/* The same, of the binned features alone. */
guint64 bw_strategy_bin (const BwStrategy *strategy, const BwFeatures *features);
