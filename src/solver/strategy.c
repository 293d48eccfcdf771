#include "solver/strategy.h"

#include "solver/planner.h"

enum
{
  PLAN = 1 << BW_LATE | 1 << BW_UNPACKED | 1 << BW_REGIONS,
  GATES = 1 << BW_GATES,
  BLOCKS = 1 << BW_BLOCKS,
  CRAMPED = 1 << BW_CRAMPED,
  DISTANCE = 1 << BW_DISTANCE,
  EXPLORER = 1 << BW_EXPLORER,
  OPENER = 1 << BW_OPENER,
  SETTLER = 1 << BW_SETTLER,
  FOLLOWER = 1 << BW_FOLLOWER,
  ROOM = GATES | BLOCKS | CRAMPED,
  /* Values this close share a bin, for the features that change with nearly every move. */
  BIN_WIDTH = 4
};

/* clang-format off */
const BwStrategy bw_strategies[BW_N_STRATEGIES] = {
  { BW_PUSHING, BW_LIFT_TO_OWN_START, BW_PACK, BW_GATES, PLAN | DISTANCE,
    PLAN | BLOCKS | CRAMPED | DISTANCE | EXPLORER | OPENER | SETTLER,
    .if_elsewhere = 3, .if_parting = 1 },
  { BW_PUSHING, 50, BW_KEEP_TO_PLAN, BW_GATES, PLAN | GATES, PLAN | ROOM },
  { BW_PULLING, 50, BW_PACK, BW_GATES, PLAN | BLOCKS, PLAN | GATES | BLOCKS | OPENER | SETTLER,
    .bins_setbacks = TRUE, .if_parting = 1 },
  { BW_PUSHING, BW_LIFT_TO_OWN_START, BW_KEEP_TO_PLAN, BW_GATES, PLAN | CRAMPED,
    PLAN | ROOM | DISTANCE | FOLLOWER, .packs_safely = TRUE },
  { BW_PUSHING, 90, BW_BLEND, BW_DISTANCE, PLAN | CRAMPED, PLAN | BLOCKS | CRAMPED | SETTLER,
    .if_elsewhere = 1, .if_parting = 1, .if_long = 1 },
  { BW_PUSHING, BW_LIFT_TO_OWN_START, BW_KEEP_OPEN, BW_CRAMPED, PLAN | BLOCKS,
    PLAN | ROOM | DISTANCE | OPENER | FOLLOWER, .packs_safely = TRUE },
  { BW_PUSHING, 50, BW_KEEP_TO_PLAN, BW_CRAMPED, PLAN | GATES | DISTANCE, PLAN | GATES | EXPLORER,
    .bins_setbacks = TRUE, .ignores_corrals = TRUE, .if_elsewhere = 3, .if_parting = 1, .if_long = 1 },
  { BW_PULLING, BW_LIFT_TO_OWN_START, BW_KEEP_TO_PLAN, BW_GATES, PLAN | GATES, PLAN | ROOM },
};
/* clang-format on */

static guint64
append (guint64 rank, int value, int bits)
{
  return rank << bits | CLAMP (value, 0, (1 << bits) - 1);
}

static int
lead (BwOrder order, const int *of)
{
  switch (order)
    {
    case BW_KEEP_TO_PLAN:
      return (int) append (append (0, of[BW_LATE], 6), of[BW_UNPACKED], 8);
    case BW_PACK:
      return 2 * of[BW_LATE] + of[BW_UNPACKED];
    case BW_BLEND:
      return of[BW_LATE] + of[BW_UNPACKED] + of[BW_REGIONS];
    default:
      return 2 * of[BW_LATE] + of[BW_UNPACKED] + 2 * of[BW_REGIONS] + of[BW_GATES];
    }
}

guint64
bw_strategy_rank (const BwStrategy *strategy, const BwFeatures *features)
{
  static const int bits[BW_N_FEATURES] = {
    [BW_REGIONS] = 6, [BW_GATES] = 5, [BW_BLOCKS] = 9, [BW_CRAMPED] = 9, [BW_DISTANCE] = 11
  };
  const int *of = features->of;
  guint64 rank =
      append (append (0, lead (strategy->order, of), 14), of[BW_REGIONS], bits[BW_REGIONS]);

  rank = append (rank, of[strategy->tie_breaker], bits[strategy->tie_breaker]);
  for (BwFeature feature = BW_GATES; feature < BW_N_FEATURES; feature++)
    if (feature != strategy->tie_breaker)
      rank = append (rank, of[feature], bits[feature]);
  return rank;
}

guint64
bw_strategy_bin (const BwStrategy *strategy, const BwFeatures *features)
{
  BwFeatures coarse = { 0 };

  for (BwFeature feature = 0; feature < BW_N_FEATURES; feature++)
    if (strategy->binned >> feature & 1)
      coarse.of[feature] = features->of[feature];
  coarse.of[BW_BLOCKS] /= BIN_WIDTH;
  coarse.of[BW_DISTANCE] /= BIN_WIDTH;
  return bw_strategy_rank (strategy, &coarse);
}
