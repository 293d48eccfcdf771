/* What the feature search measures, and the ways in which it can weigh that. No one way suits all
 * levels, and one that suits a level usually solves it soon, so several run side by side. */
#pragma once

#include "solver/puzzle.h"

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
  BW_SETTLER,                  /* puts a box on any target */
  BW_FOLLOWER,                 /* uses the room that the last move made */
  BW_N_ADVISORS
} BwAdvisor;

typedef enum
{
  BW_KEEP_TO_PLAN, /* late boxes, then packing, then regions */
  BW_PACK,         /* a late box is worth two packed ones */
  BW_BLEND,        /* late boxes, packing and regions count alike */
  BW_KEEP_OPEN     /* regions and gates count for more */
} BwOrder;

typedef struct
{
  BwWay way;
  int lift_percent; /* see bw_planner_new() */
  BwOrder order;
  BwFeature tie_breaker;
  guint binned;           /* a bit for each feature that bins differ in */
  guint advisors;         /* a bit for each */
  gboolean bins_setbacks; /* otherwise a position that is no better stays in its parent's bin */
  gboolean ignores_corrals;
  gboolean packs_safely; /* the packing advisor makes no new regions */
  /* Added to the weight of a move that no advisor picked. */
  int if_elsewhere, if_parting, if_long;
} BwStrategy;

enum
{
  BW_N_STRATEGIES = 8,
  BW_RANK_BITS = 54
};

extern const BwStrategy bw_strategies[BW_N_STRATEGIES];

/* Less is better. */
guint64 bw_strategy_rank (const BwStrategy *strategy, const BwFeatures *features);
/* The same, of the binned features alone. */
guint64 bw_strategy_bin (const BwStrategy *strategy, const BwFeatures *features);
