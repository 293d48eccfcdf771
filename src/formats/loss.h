/* What a format cannot hold of a document. */
#pragma once

#include "core/collection.h"

typedef enum
{
  BW_LOSS_NONE = 0,
  BW_LOSS_TITLES = 1 << 0,
  BW_LOSS_AUTHORS = 1 << 1,
  BW_LOSS_NOTES = 1 << 2,
  BW_LOSS_LONG_NAME = 1 << 3,
  BW_LOSS_SOLUTION_MOVES = 1 << 4, /* the solved flag and the counts stay */
  BW_LOSS_POSITIONS = 1 << 5,
  BW_LOSS_MERGE_BOARDS = 1 << 6, /* levels of a kind that the format does not list */
  BW_LOSS_BRICKS = 1 << 7,
  BW_LOSS_SOLVED_FLAGS = 1 << 8, /* of levels that have no solution's moves */
  BW_LOSS_EDGE_FLOOR = 1 << 9,
  BW_LOSS_SOLUTIONS = 1 << 10,
  BW_LOSS_LOCKS = 1 << 11,
  BW_LOSS_NAME_CHARACTERS = 1 << 12,
  BW_LOSS_TESTERS = 1 << 13,

  /* Too slight to ask about before a save. */
  BW_LOSS_MINOR = BW_LOSS_SOLUTION_MOVES | BW_LOSS_LOCKS,
} BwLoss;

/* All that a format could lose of these. */
BwLoss bw_loss_at_stake_in_texts (const BwTexts *texts);
BwLoss bw_loss_at_stake_in_level (const BwLevel *level);
/* A sentence for each loss. */
GStrv bw_loss_describe (BwLoss losses);
char *bw_loss_dup_text (BwLoss losses, const char *separator);
