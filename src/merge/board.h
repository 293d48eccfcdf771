/* A merge board: a row-major array in which 0 is empty and 1 to the top level is an item. Two equal
 * items merge into one of the next level. A board is changed in place, and is for one thread at a
 * time. */
#pragma once

#include <glib.h>

enum
{
  BW_MERGE_POINTS = 10
};

#define BW_MERGE_ERROR (bw_merge_error_quark ())

typedef enum
{
  BW_MERGE_ERROR_INVALID,
  BW_MERGE_ERROR_OVERFLOW
} BwMergeError;

typedef enum
{
  BW_MERGE_ACCEPTED,
  BW_MERGE_OUT_OF_RANGE,
  BW_MERGE_SAME_CELL,
  BW_MERGE_EMPTY_SOURCE,
  BW_MERGE_DIFFERENT_LEVELS,
  BW_MERGE_AT_MAX_LEVEL,
  BW_MERGE_TARGET_OCCUPIED,
} BwMergeReason;

typedef struct
{
  BwMergeReason reason;
  int level; /* of the item on the target; 0 after a refusal */
} BwMergeResult;

typedef struct BwMergeBoard BwMergeBoard;

GQuark bw_merge_error_quark (void);

/* Both copy `cells`; a new board has the score 0. They return NULL with an error if there is no
 * cell, `max_level` is below 1, a cell is out of range, or the score is negative or no multiple of
 * BW_MERGE_POINTS. */
BwMergeBoard *bw_merge_board_new (const int *cells, gsize count, int max_level, GError **error);
BwMergeBoard *bw_merge_board_restore (const int *cells, gsize count, int max_level, gint64 score,
                                      GError **error);
/* A full snapshot, score included. */
BwMergeBoard *bw_merge_board_copy (const BwMergeBoard *board);
void bw_merge_board_free (BwMergeBoard *board);

gsize bw_merge_board_size (const BwMergeBoard *board);
int bw_merge_board_max_level (const BwMergeBoard *board);
gint64 bw_merge_board_score (const BwMergeBoard *board);
/* Returns a copy of the cells, to be freed with g_free(). */
int *bw_merge_board_dup_cells (const BwMergeBoard *board);

/* Merges the item on `source` into the item on `target`. A merge that the rules refuse is no error:
 * the function returns TRUE, and `result` has the reason. It fails only if the score would
 * overflow. In both cases the board is unchanged. */
gboolean bw_merge_board_merge (BwMergeBoard *board, gint64 source, gint64 target,
                               BwMergeResult *result, GError **error);
/* Moves an item to an empty cell. */
BwMergeResult bw_merge_board_move (BwMergeBoard *board, gint64 source, gint64 target);

/* Static strings: a code for scripts, and a translated message. NULL for BW_MERGE_ACCEPTED. */
const char *bw_merge_reason_code (BwMergeReason reason);
const char *bw_merge_reason_describe (BwMergeReason reason);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwMergeBoard, bw_merge_board_free)
