#include "merge/outlook.h"

/* A number for each item level. */
typedef struct
{
  gint64 of[BW_MERGE_MAX_LEVEL + 2];
} Counts;

static Counts
count_items (const BwMergeBoard *board)
{
  g_autofree int *cells = bw_merge_board_dup_cells (board);
  Counts counts = { 0 };

  g_assert (bw_merge_board_max_level (board) <= BW_MERGE_MAX_LEVEL);
  for (gsize i = 0, size = bw_merge_board_size (board); i < size; i++)
    counts.of[cells[i]]++;
  return counts;
}

static int
highest_of (const Counts *counts)
{
  int level = BW_MERGE_MAX_LEVEL;

  while (level > 0 && counts->of[level] == 0)
    level--;
  return level;
}

/* Adds up to `wanted` merges to those planned at each level, lowest first; returns how many. */
static gint64
carry (Counts *items, Counts *merges, int max_level, gint64 wanted)
{
  gint64 made = 0;

  for (int level = 1; level < max_level; level++)
    {
      gint64 pairs = MIN (items->of[level] / 2, wanted - made);

      items->of[level] -= 2 * pairs;
      items->of[level + 1] += pairs;
      merges->of[level] += pairs;
      made += pairs;
    }
  return made;
}

BwMergeOutlook
bw_merge_outlook (const BwMergeBoard *board)
{
  Counts items = count_items (board);
  int merges = (int) carry (&items, &(Counts){ 0 }, bw_merge_board_max_level (board), G_MAXINT);

  return (BwMergeOutlook){ merges, highest_of (&items) };
}

gboolean
bw_merge_goal_is_met (const BwMergeBoard *board, BwMergeGoal goal)
{
  Counts items = count_items (board);

  return highest_of (&items) >= goal.level && bw_merge_board_score (board) >= goal.score;
}

/* Works down from the wanted item, and makes only what is missing at each level. */
static gboolean
plan_item (Counts *items, Counts *merges, int wanted)
{
  gint64 missing = 1;

  for (int level = wanted - 1; level > 0 && missing > 0; level--)
    {
      merges->of[level] = missing;
      missing = MAX (0, 2 * missing - items->of[level]);
    }
  for (int level = 1; level < wanted; level++)
    {
      items->of[level] -= 2 * merges->of[level];
      items->of[level + 1] += merges->of[level];
    }
  return missing == 0;
}

static GArray *
list_steps (const BwMergeBoard *board, const Counts *merges)
{
  g_autofree int *cells = bw_merge_board_dup_cells (board);
  int size = (int) bw_merge_board_size (board);
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (BwMergeStep));

  for (int level = 1; level < BW_MERGE_MAX_LEVEL; level++)
    {
      gint64 end = steps->len + merges->of[level];

      for (int i = 0, waiting = -1; i < size && steps->len < end; i++)
        if (cells[i] == level && waiting < 0)
          waiting = i;
        else if (cells[i] == level)
          {
            g_array_append_vals (steps, &(BwMergeStep){ waiting, i }, 1);
            cells[i]++;
            waiting = -1;
          }
    }
  return steps;
}

GArray *
bw_merge_plan (const BwMergeBoard *board, BwMergeGoal goal)
{
  int max_level = bw_merge_board_max_level (board);
  Counts items = count_items (board);
  Counts merges = { 0 };
  gint64 points = MAX (0, goal.score - bw_merge_board_score (board));
  gint64 wanted = points / BW_MERGE_POINTS + (points % BW_MERGE_POINTS != 0);

  if (goal.level > max_level
      || (goal.level > highest_of (&items) && !plan_item (&items, &merges, goal.level)))
    return NULL;
  for (int level = 1; level < max_level; level++)
    wanted = MAX (0, wanted - merges.of[level]);
  if (carry (&items, &merges, max_level, bw_merge_goal_is_set (goal) ? wanted : G_MAXINT) < wanted)
    return NULL;
  return list_steps (board, &merges);
}
