#include "solver/fess/strategy.h"

enum
{
  /* Values this close share a bin, for the features that change with nearly every move. */
  BIN_WIDTH = 4
};

static guint
draw_bits (GRand *rand, const int *percents, int count)
{
  guint bits = 0;

  for (int i = 0; i < count; i++)
    bits |= (guint) (g_rand_int_range (rand, 0, 100) < percents[i]) << i;
  return bits;
}

BwStrategy
bw_strategy_draw (GRand *rand)
{
  /* The odds, in percent, that a feature is binned or an advisor is used, and the choices of major
   * weights. They were chosen on published-more.xsb; see "Tuning" in docs/solver.md. */
  static const int majors[][BW_GATES] = { { 256, 1, 0 }, { 2, 1, 0 }, { 1, 2, 0 }, { 1, 1, 1 } };
  static const int binned[BW_N_FEATURES] = { 100, 100, 100, 25, 40, 45, 35 };
  static const int advisors[BW_N_ADVISORS] = { 100, 100, 100, 60, 60, 50, 40, 55, 50 };
  BwStrategy strategy;

  /* One draw to a statement, since an initializer's order is the compiler's. */
  strategy.major = majors[g_rand_int_range (rand, 0, G_N_ELEMENTS (majors))];
  strategy.binned = draw_bits (rand, binned, BW_N_FEATURES);
  strategy.advisors = draw_bits (rand, advisors, BW_N_ADVISORS);
  strategy.is_newest_first = g_rand_int_range (rand, 0, 3) > 0;
  strategy.if_elsewhere = g_rand_int_range (rand, 0, 4);
  strategy.if_splitting = g_rand_int_range (rand, 1, 4);
  strategy.if_worse = g_rand_int_range (rand, 0, 3);
  return strategy;
}

static guint64
append (guint64 rank, int value, int bits)
{
  return rank << bits | CLAMP (value, 0, (1 << bits) - 1);
}

guint64
bw_strategy_rank (const BwStrategy *strategy, const BwFeatures *features)
{
  static const int bits[BW_N_FEATURES] = {
    [BW_REGIONS] = 6, [BW_GATES] = 5, [BW_BLOCKS] = 9, [BW_CRAMPED] = 9, [BW_DISTANCE] = 11
  };
  int major = 0;

  for (BwFeature feature = 0; feature < BW_GATES; feature++)
    major += strategy->major[feature] * features->of[feature];

  guint64 rank = append (0, major, BW_RANK_BITS - BW_MAJOR_SHIFT);

  for (BwFeature feature = BW_REGIONS; feature < BW_N_FEATURES; feature++)
    rank = append (rank, features->of[feature], bits[feature]);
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
