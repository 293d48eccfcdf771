#include "merge/board.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct BwMergeBoard
{
  gsize count;
  int max_level;
  gint64 score;
  int cells[];
};

static const struct
{
  const char *code, *text;
} reasons[] = {
  [BW_MERGE_ACCEPTED] = { NULL, NULL },
  [BW_MERGE_OUT_OF_RANGE] = { "out-of-range", N_ ("That cell is not on the board") },
  [BW_MERGE_SAME_CELL] = { "same-cell", N_ ("That is the same cell") },
  [BW_MERGE_EMPTY_SOURCE] = { "empty-source", N_ ("There is no item to pick up") },
  [BW_MERGE_DIFFERENT_LEVELS] = { "different-levels", N_ ("Only items of the same level merge") },
  [BW_MERGE_AT_MAX_LEVEL] = { "max-level", N_ ("Items of the top level do not merge") },
  [BW_MERGE_TARGET_OCCUPIED] = { "target-occupied", N_ ("An item moves only to an empty cell") },
};

G_DEFINE_QUARK (BwMergeError, bw_merge_error)

const char *
bw_merge_reason_code (BwMergeReason reason)
{
  return reasons[reason].code;
}

const char *
bw_merge_reason_describe (BwMergeReason reason)
{
  return reasons[reason].text ? _ (reasons[reason].text) : NULL;
}

static gboolean
validate (const int *cells, gsize count, int max_level, gint64 score, GError **error)
{
  gsize bad = 0;

  while (bad < count && cells[bad] >= 0 && cells[bad] <= max_level)
    bad++;
  if (count == 0)
    g_set_error_literal (error, BW_MERGE_ERROR, BW_MERGE_ERROR_INVALID,
                         _ ("A merge board needs at least one cell"));
  else if (max_level < 1)
    g_set_error_literal (error, BW_MERGE_ERROR, BW_MERGE_ERROR_INVALID,
                         _ ("The top level must be at least 1"));
  else if (bad < count)
    g_set_error (error, BW_MERGE_ERROR, BW_MERGE_ERROR_INVALID,
                 _ ("Cell %zu has the level %d, and this board’s levels are 0 to %d"), bad,
                 cells[bad], max_level);
  else if (score < 0)
    g_set_error (error, BW_MERGE_ERROR, BW_MERGE_ERROR_INVALID, _ ("The score %lld is negative"),
                 (long long) score);
  else if (score % BW_MERGE_POINTS != 0)
    g_set_error (error, BW_MERGE_ERROR, BW_MERGE_ERROR_INVALID,
                 _ ("The score %lld is no multiple of 10"), (long long) score);
  else
    return TRUE;
  return FALSE;
}

static gsize
size_for (gsize count)
{
  return sizeof (BwMergeBoard) + count * sizeof (int);
}

BwMergeBoard *
bw_merge_board_restore (const int *cells, gsize count, int max_level, gint64 score, GError **error)
{
  if (!validate (cells, count, max_level, score, error))
    return NULL;

  BwMergeBoard *board = g_malloc (size_for (count));

  *board = (BwMergeBoard){ count, max_level, score };
  memcpy (board->cells, cells, count * sizeof (int));
  return board;
}

BwMergeBoard *
bw_merge_board_new (const int *cells, gsize count, int max_level, GError **error)
{
  return bw_merge_board_restore (cells, count, max_level, 0, error);
}

BwMergeBoard *
bw_merge_board_copy (const BwMergeBoard *board)
{
  return g_memdup2 (board, size_for (board->count));
}

void
bw_merge_board_free (BwMergeBoard *board)
{
  g_free (board);
}

gsize
bw_merge_board_size (const BwMergeBoard *board)
{
  return board->count;
}

int
bw_merge_board_max_level (const BwMergeBoard *board)
{
  return board->max_level;
}

gint64
bw_merge_board_score (const BwMergeBoard *board)
{
  return board->score;
}

static gboolean
has_index (const BwMergeBoard *board, gint64 index)
{
  return index >= 0 && (guint64) index < board->count;
}

int *
bw_merge_board_dup_cells (const BwMergeBoard *board)
{
  return g_memdup2 (board->cells, board->count * sizeof (int));
}

static BwMergeReason
judge_source (const BwMergeBoard *board, gint64 source, gint64 target)
{
  if (!has_index (board, source) || !has_index (board, target))
    return BW_MERGE_OUT_OF_RANGE;
  if (source == target)
    return BW_MERGE_SAME_CELL;
  return board->cells[source] == 0 ? BW_MERGE_EMPTY_SOURCE : BW_MERGE_ACCEPTED;
}

static BwMergeReason
judge_merge (const BwMergeBoard *board, gint64 source, gint64 target)
{
  BwMergeReason reason = judge_source (board, source, target);

  if (reason != BW_MERGE_ACCEPTED)
    return reason;
  if (board->cells[source] != board->cells[target])
    return BW_MERGE_DIFFERENT_LEVELS;
  return board->cells[source] == board->max_level ? BW_MERGE_AT_MAX_LEVEL : BW_MERGE_ACCEPTED;
}

gboolean
bw_merge_board_merge (BwMergeBoard *board, gint64 source, gint64 target, BwMergeResult *result,
                      GError **error)
{
  BwMergeReason reason = judge_merge (board, source, target);

  if (reason != BW_MERGE_ACCEPTED)
    {
      *result = (BwMergeResult){ reason, 0 };
      return TRUE;
    }
  if (board->score > G_MAXINT64 - BW_MERGE_POINTS)
    {
      g_set_error_literal (error, BW_MERGE_ERROR, BW_MERGE_ERROR_OVERFLOW,
                           _ ("The score would overflow"));
      return FALSE;
    }
  board->cells[source] = 0;
  board->score += BW_MERGE_POINTS;
  *result = (BwMergeResult){ reason, ++board->cells[target] };
  return TRUE;
}

BwMergeResult
bw_merge_board_move (BwMergeBoard *board, gint64 source, gint64 target)
{
  BwMergeReason reason = judge_source (board, source, target);

  if (reason == BW_MERGE_ACCEPTED && board->cells[target] != 0)
    reason = BW_MERGE_TARGET_OCCUPIED;
  if (reason != BW_MERGE_ACCEPTED)
    return (BwMergeResult){ reason, 0 };
  board->cells[target] = board->cells[source];
  board->cells[source] = 0;
  return (BwMergeResult){ reason, board->cells[target] };
}
