/* The BwKind of merge boards. kind-class.h says what each of its functions does. */
#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "core/kind.h"
#include "core/kinds/merge-level.h"

enum
{
  NEW_SIDE = 5,             /* the width and height of a new board */
  NEW_TOP = 7,              /* the top level of a new board */
  MAX_LISTED_MERGES = 12,   /* the verdict lists at most this many merges */
  MAX_GOAL_SCORE = 99999990 /* the highest score that has eight digits */
};

static const BwSetting settings[] = {
  [BW_MERGE_TOP] = { "top", N_ ("Top level"), 1, BW_MERGE_MAX_LEVEL, 1 },
  [BW_MERGE_GOAL_LEVEL] = { "goal-level", N_ ("Goal item"), 0, BW_MERGE_MAX_LEVEL, 1 },
  [BW_MERGE_GOAL_SCORE] = { "goal-score", N_ ("Goal score"), 0, MAX_GOAL_SCORE, BW_MERGE_POINTS },
};

static BwLevel *
new_level (void)
{
  g_autoptr (BwMap) map = bw_map_new (NEW_SIDE, NEW_SIDE);
  BwLevel *level = bw_level_new (&bw_merge_kind, map);

  level->settings[BW_MERGE_TOP] = NEW_TOP;
  return level;
}

static int
highest_item (const BwMap *map)
{
  int highest = 0;

  for (int i = 0; i < bw_map_area (map); i++)
    highest = MAX (highest, map->cells[i]);
  return highest;
}

static gboolean
apply_setting (BwLevel *draft, guint index, gint64 value, GError **error)
{
  if (index == BW_MERGE_TOP && value < highest_item (draft->map))
    return bw_fail (error, BW_ERROR_REFUSED,
                    _ ("The top level cannot be %d while an item of level %d is on the board"),
                    (int) value, highest_item (draft->map));
  /* A board has at most one goal, so setting one clears the other. */
  if (index != BW_MERGE_TOP && value > 0)
    draft->settings[BW_MERGE_GOAL_LEVEL] = draft->settings[BW_MERGE_GOAL_SCORE] = 0;
  draft->settings[index] = value;
  return TRUE;
}

static gboolean
check_game (const BwLevel *level, const BwMap *map, gint64 score, GError **error)
{
  g_autoptr (BwMergeBoard) board = bw_merge_level_restore (level, map, score, error);

  return board != NULL;
}

static gboolean
extends_across_insert (guint8 cell)
{
  return FALSE;
}

static char *
turn_lurd (const char *lurd, const BwMap *map, BwTurn turn)
{
  g_autoptr (BwMap) turned = bw_map_turn (map, turn);
  GString *next = g_string_new (NULL);

  for (BwMergeCommand command; bw_merge_command_take (&lurd, &command);
       bw_merge_command_append (command, next))
    if (MAX (command.source, command.target) < bw_map_area (map))
      {
        command.source = bw_map_index (
            turned, bw_point_turn (bw_map_point (map, (int) command.source), map, turn));
        command.target = bw_map_index (
            turned, bw_point_turn (bw_map_point (map, (int) command.target), map, turn));
      }
  return g_string_free (next, FALSE);
}

static guint
count_pens (const BwLevel *level)
{
  return level->settings[BW_MERGE_TOP] + 1;
}

static const char *
pen_name (guint8 pen)
{
  return NULL;
}

static char *
pen_label (guint8 pen)
{
  return pen == 0 ? g_strdup (_ ("Empty")) : g_strdup_printf (_ ("Item %d"), pen);
}

static gboolean
pen_is_unique (guint8 pen)
{
  return FALSE;
}

static void
paint (BwMap *draft, BwPoint at, BwBrush brush)
{
  bw_map_set (draft, at, brush.mode == BW_BRUSH_ERASE ? 0 : brush.pen);
}

static void
carry (BwMap *draft, BwPoint from, BwPoint to)
{
  if (bw_map_get (draft, to) != 0)
    return;
  bw_map_set (draft, to, bw_map_get (draft, from));
  bw_map_set (draft, from, 0);
}

static guint
count_pieces (const BwLevel *level)
{
  guint items = 0;

  for (int i = 0; i < bw_map_area (level->map); i++)
    items += level->map->cells[i] != 0;
  return items;
}

static gboolean
has_stranded (const BwLevel *level)
{
  return FALSE;
}

static char *
describe_plan (const BwLevel *level, const GArray *plan)
{
  GString *text = g_string_new (NULL);

  if (bw_merge_goal_is_set (bw_merge_level_goal (level)))
    g_string_printf (text,
                     g_dngettext (GETTEXT_PACKAGE, "The goal can be met in %u merge",
                                  "The goal can be met in %u merges", plan->len),
                     plan->len);
  else
    g_string_printf (text,
                     g_dngettext (GETTEXT_PACKAGE, "The best score takes %u merge",
                                  "The best score takes %u merges", plan->len),
                     plan->len);
  for (guint i = 0; i < MIN (plan->len, MAX_LISTED_MERGES); i++)
    {
      BwPoint source = bw_map_point (level->map, g_array_index (plan, BwMergeStep, i).source);
      BwPoint target = bw_map_point (level->map, g_array_index (plan, BwMergeStep, i).target);

      g_string_append_printf (text, "\n[%d, %d] → [%d, %d]", source.x, source.y, target.x,
                              target.y);
    }
  if (plan->len > MAX_LISTED_MERGES)
    g_string_append (text, "\n…");
  return g_string_free (text, FALSE);
}

static BwCheckResult *
check (const BwLevel *level)
{
  g_autoptr (BwMergeBoard) board = bw_merge_level_start (level);
  BwMergeGoal goal = bw_merge_level_goal (level);
  BwMergeOutlook outlook = bw_merge_outlook (board);
  g_autoptr (GArray) plan = bw_merge_plan (board, goal);
  BwCheckResult *checks = g_new0 (BwCheckResult, 1);

  checks->problems = bw_problems_new ();
  checks->tally = g_strdup_printf (_ ("Best score: %d · Highest item: %d"),
                                   outlook.merges * BW_MERGE_POINTS, outlook.highest);
  if (!plan && goal.level > 0)
    bw_problems_add (checks->problems, "goal-unreachable", BW_SEVERITY_ERROR, NULL,
                     _ ("The goal cannot be met: the highest item is %d, not %d"), outlook.highest,
                     goal.level);
  else if (!plan)
    bw_problems_add (checks->problems, "goal-unreachable", BW_SEVERITY_ERROR, NULL,
                     _ ("The goal cannot be met: the best score is %d, not %d"),
                     outlook.merges * BW_MERGE_POINTS, (int) goal.score);
  else if (outlook.merges == 0)
    bw_problems_add (checks->problems, "no-merge", BW_SEVERITY_WARNING, NULL,
                     _ ("No two items can merge"));
  else if (plan->len == 0)
    bw_problems_add (checks->problems, "starts-solved", BW_SEVERITY_WARNING, NULL,
                     _ ("The goal is met from the start"));
  else
    checks->verdict = describe_plan (level, plan);
  return checks;
}

static char *
find_lurd (const BwLevel *level)
{
  g_autoptr (BwMergeBoard) board = bw_merge_level_start (level);
  g_autoptr (GArray) plan = bw_merge_plan (board, bw_merge_level_goal (level));
  GString *lurd = g_string_new (NULL);

  for (guint i = 0; plan && i < plan->len; i++)
    bw_merge_command_append ((BwMergeCommand){ FALSE, g_array_index (plan, BwMergeStep, i).source,
                                               g_array_index (plan, BwMergeStep, i).target },
                             lurd);
  return g_string_free (lurd, FALSE);
}

/* The solution's `moves` counts all commands, and its `pushes` counts the merges among them. */
static void
replay (const BwLevel *level, BwSolution *solution)
{
  g_autoptr (BwMergeBoard) board = bw_merge_level_start (level);
  const char *lurd = solution->lurd;
  gboolean legal = TRUE;
  BwMergeCommand command;
  BwMergeResult result;

  solution->moves = solution->pushes = 0;
  while (bw_merge_command_take (&lurd, &command))
    {
      legal = legal && bw_merge_command_apply (command, board, &result, NULL)
              && result.reason == BW_MERGE_ACCEPTED;
      solution->moves++;
      solution->pushes += !command.is_move;
    }
  solution->solves = legal && *lurd == '\0' && bw_merge_level_is_won (level, board);
}

static char *
describe_solution (const BwSolution *solution)
{
  return g_strdup_printf (_ ("Merges: %u · Score: %u"), solution->pushes,
                          solution->pushes * BW_MERGE_POINTS);
}

const BwKind bw_merge_kind = {
  .name = "merge",
  .lurd_characters = "0123456789+-,",
  .new_level = new_level,
  .settings = settings,
  .n_settings = G_N_ELEMENTS (settings),
  .apply_setting = apply_setting,
  .check_game = check_game,
  .count_pens = count_pens,
  .extends_across_insert = extends_across_insert,
  .turn_lurd = turn_lurd,
  .first_pen = 1,
  .pen_name = pen_name,
  .pen_label = pen_label,
  .pen_is_unique = pen_is_unique,
  .paint = paint,
  .carry = carry,
  .count_pieces = count_pieces,
  .has_stranded = has_stranded,
  .check = check,
  .find_lurd = find_lurd,
  .replay = replay,
  .describe_solution = describe_solution,
  .play = bw_merge_play_new,
};
