#include "core/kinds/merge-level.h"

BwMergeBoard *
bw_merge_level_restore (const BwLevel *level, const BwMap *map, gint64 score, GError **error)
{
  int count = bw_map_area (map);
  g_autofree int *cells = g_new (int, count);

  for (int i = 0; i < count; i++)
    cells[i] = map->cells[i];
  return bw_merge_board_restore (cells, count, (int) level->settings[BW_MERGE_TOP], score, error);
}

BwMergeBoard *
bw_merge_level_start (const BwLevel *level)
{
  return bw_merge_level_restore (level, level->map, 0, NULL);
}

BwMergeBoard *
bw_merge_level_resume (const BwLevel *level)
{
  return level->game ? bw_merge_level_restore (level, level->game, level->game_score, NULL)
                     : bw_merge_level_start (level);
}

BwMergeGoal
bw_merge_level_goal (const BwLevel *level)
{
  return (BwMergeGoal){ (int) level->settings[BW_MERGE_GOAL_LEVEL],
                        level->settings[BW_MERGE_GOAL_SCORE] };
}

gboolean
bw_merge_level_is_won (const BwLevel *level, const BwMergeBoard *board)
{
  BwMergeGoal goal = bw_merge_level_goal (level);

  return bw_merge_board_score (board) > 0
         && (bw_merge_goal_is_set (goal) ? bw_merge_goal_is_met (board, goal)
                                         : bw_merge_outlook (board).merges == 0);
}

gboolean
bw_merge_command_apply (BwMergeCommand command, BwMergeBoard *board, BwMergeResult *result,
                        GError **error)
{
  if (!command.is_move)
    return bw_merge_board_merge (board, command.source, command.target, result, error);
  *result = bw_merge_board_move (board, command.source, command.target);
  return TRUE;
}

void
bw_merge_command_append (BwMergeCommand command, GString *lurd)
{
  g_string_append_printf (lurd, "%" G_GINT64_FORMAT "%c%" G_GINT64_FORMAT ",", command.source,
                          command.is_move ? '-' : '+', command.target);
}

gboolean
bw_merge_command_take (const char **lurd, BwMergeCommand *command)
{
  char *end = NULL;

  if (!g_ascii_isdigit (**lurd))
    return FALSE;
  command->source = g_ascii_strtoll (*lurd, &end, 10);
  command->is_move = *end == '-';
  if ((*end != '+' && *end != '-') || !g_ascii_isdigit (end[1]))
    return FALSE;
  command->target = g_ascii_strtoll (end + 1, &end, 10);
  *lurd = end + (*end == ',');
  return TRUE;
}
