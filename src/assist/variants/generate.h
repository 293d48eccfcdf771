/* Makes solvable levels to start from. */
#pragma once

#include <stdatomic.h>

#include "core/level.h"

enum
{
  BW_GENERATE_MIN_SIDE = 5,
  BW_GENERATE_MAX_SIDE = 64
};

/* The same recipe gives the same levels, on any machine and any number of threads. */
typedef struct
{
  int width, height; /* with the walls */
  int boxes;
  guint64 seed;
} BwRecipe;

/* How many boxes a level of that size has room for. */
int bw_generate_most_boxes (int width, int height);

typedef struct
{
  guint threads;
  const atomic_bool *cancel;                  /* may be NULL */
  void (*progress) (guint made, guint count); /* on the caller's thread; may be NULL */
} BwGenerateOptions;

/* An array of BwLevel, no two of them duplicates, each with a replayed solution. A greater `count`
 * only adds to it. It is shorter if cancelled, or if the size holds no more. */
GPtrArray *bw_generate (BwRecipe recipe, guint count, const BwGenerateOptions *options);
