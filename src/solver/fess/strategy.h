/* The features that FESS measures, and the strategies by which it weighs them. No strategy suits
 * all levels, and a strategy that suits a level usually solves it soon. So each attempt draws a
 * strategy at random. */
#pragma once

#include "solver/state/puzzle.h"

/* A lower value is better for each feature. A box is loose here if the plan has not placed it
 * yet. */
typedef enum
{
  BW_LATE,     /* boxes that the plan would cut off */
  BW_UNPACKED, /* steps of the plan that are left */
  /* How many separate regions the boxes cut the floor into. */
  BW_REGIONS,
  BW_GATES,    /* loose boxes in doors and corridors */
  BW_BLOCKS,   /* pairs of loose boxes with one in the other's way */
  BW_CRAMPED,  /* floor that the man cannot get to */
  BW_DISTANCE, /* of the loose boxes from the targets */
  BW_N_FEATURES
} BwFeature;

typedef struct
{
  int of[BW_N_FEATURES];
} BwFeatures;

/* An advisor recommends one move of a position. Each feature has an advisor with the feature's
 * number, and these two come after them. */
typedef enum
{
  BW_EXPLORER = BW_N_FEATURES, /* moves a box that separates two regions */
  BW_OPENER,                   /* clears the ground around the worst blocker */
  BW_N_ADVISORS
} BwAdvisor;

typedef struct
{
  /* The weights of the first three features. Their weighted sum is the major part of a rank. */
  const int *major;
  guint binned;   /* a bit for each feature that bins differ in */
  guint advisors; /* a bit for each */
  /* Among moves of equal weight and major rank, take the newest and not the best. */
  gboolean is_newest_first;
  /* Added to the weight of a move that no advisor picked: if it is far from the last move, if it
   * splits a region, and if it worsens the major rank. */
  int if_elsewhere, if_splitting, if_worse;
} BwStrategy;

enum
{
  /* From its high bits down, a rank holds the major sum, the regions, and the minor features. */
  BW_RANK_BITS = 54,
  BW_MAJOR_SHIFT = 40,
  BW_MINOR_BITS = 34
};

BwStrategy bw_strategy_draw (GRand *rand);

/* Packs the features into one number. A lower rank is better. */
guint64 bw_strategy_rank (const BwStrategy *strategy, const BwFeatures *features);
/* The kind of bin for a position: a rank made from the binned features alone. */
guint64 bw_strategy_bin (const BwStrategy *strategy, const BwFeatures *features);
