/* The playtest of a merge board: its implementation of BwPlayClass. */
#include <glib/gi18n-lib.h>

#include "core/kinds/merge-level.h"

enum
{
  NOTHING = -1
};

typedef struct
{
  BwPlay parent;
  GPtrArray *boards; /* the BwMergeBoard at each position, up to the current one */
  GArray *commands;  /* of BwMergeCommand; those past the current position can be redone */
  int held;          /* the cell of the item that was picked up, or NOTHING */
} MergePlay;

static const BwMergeBoard *
current (const MergePlay *self)
{
  return g_ptr_array_index (self->boards, self->boards->len - 1);
}

static void
finalize (BwPlay *play)
{
  g_ptr_array_unref (((MergePlay *) play)->boards);
  g_array_unref (((MergePlay *) play)->commands);
}

/* Plays `command` and appends the resulting board. Returns FALSE if the rules refuse it. */
static gboolean
advance (MergePlay *self, BwMergeCommand command)
{
  g_autoptr (BwMergeBoard) next = bw_merge_board_copy (current (self));
  g_autoptr (GError) error = NULL;
  BwMergeResult result;

  if (!bw_merge_command_apply (command, next, &result, &error)
      || result.reason != BW_MERGE_ACCEPTED)
    {
      bw_play_refuse (&self->parent,
                      error ? error->message : bw_merge_reason_describe (result.reason));
      return FALSE;
    }

  g_autofree char *news = g_strdup_printf (
      command.is_move ? _ ("Moved item %d") : _ ("Merged into item %d"), result.level);

  bw_play_tell (&self->parent, news);
  g_ptr_array_add (self->boards, g_steal_pointer (&next));
  return TRUE;
}

/* Adds a track on which the item slides to its target, and puts the cursor there. */
static void
animate_command (BwPlay *play, BwMergeCommand command)
{
  BwTrack *track =
      bw_play_add_track (play, play->map->cells[command.source], play->map->cells[command.target]);

  bw_points_add (track->points, bw_map_point (play->map, (int) command.source));
  bw_points_add (track->points, play->focus = bw_map_point (play->map, (int) command.target));
}

static void
grab (BwPlay *play, BwPoint at)
{
  MergePlay *self = (MergePlay *) play;

  self->held = bw_map_get (play->map, at) != 0 ? bw_map_index (play->map, at) : NOTHING;
}

static void
pick (BwPlay *play, BwPoint at)
{
  MergePlay *self = (MergePlay *) play;
  gboolean inside = bw_map_contains (play->map, at);
  BwMergeCommand command = { bw_map_get (play->map, at) == 0, self->held,
                             inside ? bw_map_index (play->map, at) : NOTHING };

  self->held = NOTHING;
  if (inside)
    play->focus = at;
  if (command.source == NOTHING)
    {
      grab (play, at);
      if (self->held == NOTHING)
        bw_play_refuse (play, bw_merge_reason_describe (BW_MERGE_EMPTY_SOURCE));
      else
        bw_play_tell (play, _ ("Picked up; choose an equal item or an empty cell"));
    }
  else if (command.source != command.target && advance (self, command))
    {
      g_array_set_size (self->commands, play->position);
      g_array_append_val (self->commands, command);
      animate_command (play, command);
    }
}

static void
arrow (BwPlay *play, BwDirection direction)
{
  play->focus = bw_rect_clamp (bw_map_bounds (play->map), bw_point_step (play->focus, direction));
}

static void
seek (BwPlay *play, guint position)
{
  MergePlay *self = (MergePlay *) play;

  self->held = NOTHING;
  g_ptr_array_set_size (self->boards, (int) MIN (self->boards->len, position + 1));
  while (self->boards->len <= position
         && advance (self, g_array_index (self->commands, BwMergeCommand, self->boards->len - 1)))
    if (position == play->position + 1)
      animate_command (play, g_array_index (self->commands, BwMergeCommand, play->position));
}

static void
load (BwPlay *play, const char *lurd)
{
  MergePlay *self = (MergePlay *) play;
  BwMergeCommand command;

  self->held = NOTHING;
  play->resumed = FALSE;
  g_ptr_array_set_size (self->boards, 0);
  g_ptr_array_add (self->boards, bw_merge_level_start (play->level));
  g_array_set_size (self->commands, 0);
  while (bw_merge_command_take (&lurd, &command))
    g_array_append_val (self->commands, command);
}

/* Marks the held item, and the items that it can merge with. */
static void
mark_partners (MergePlay *self)
{
  BwPlay *play = &self->parent;

  play->carried = self->held == NOTHING ? 0 : play->map->cells[self->held];
  if (!play->carried)
    return;
  play->marks = g_malloc0 (bw_map_area (play->map));
  for (int i = 0;
       i < bw_map_area (play->map) && play->carried < bw_merge_board_max_level (current (self));
       i++)
    play->marks[i] = play->map->cells[i] == play->carried ? BW_MARK_TARGET : 0;
  play->marks[self->held] = BW_MARK_HELD;
}

static void
refresh (BwPlay *play)
{
  MergePlay *self = (MergePlay *) play;
  const BwMergeBoard *board = current (self);
  g_autofree int *cells = bw_merge_board_dup_cells (board);
  BwMap *map = bw_map_copy (play->level->map);

  for (int i = 0; i < bw_map_area (map); i++)
    map->cells[i] = (guint8) cells[i];
  play->score = bw_merge_board_score (board);
  bw_play_show (play, map, g_strdup_printf (_ ("Score: %lld"), (long long) play->score));
  mark_partners (self);
  play->position = self->boards->len - 1;
  play->length = self->commands->len;
  play->won = bw_merge_level_is_won (play->level, board);
  if (play->won && bw_merge_goal_is_set (bw_merge_level_goal (play->level)))
    play->ending = _ ("The goal is met.");
  else
    play->ending = bw_merge_outlook (board).merges == 0 ? _ ("No merge is left.") : NULL;
}

static char *
dup_moves (const BwPlay *play, guint count)
{
  GString *lurd = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    bw_merge_command_append (
        g_array_index (((const MergePlay *) play)->commands, BwMergeCommand, i), lurd);
  return g_string_free (lurd, FALSE);
}

static char *
dup_lurd (const BwPlay *play)
{
  return dup_moves (play, play->position);
}

BwPlay *
bw_merge_play_new (const BwLevel *level, GError **error)
{
  static const BwPlayClass klass = {
    .has_cursor = TRUE,
    .finalize = finalize,
    .arrow = arrow,
    .pick = pick,
    .grab = grab,
    .seek = seek,
    .load = load,
    .refresh = refresh,
    .dup_moves = dup_moves,
    .dup_lurd = dup_lurd,
  };
  MergePlay *self = g_new0 (MergePlay, 1);

  self->held = NOTHING;
  self->boards = g_ptr_array_new_with_free_func ((GDestroyNotify) bw_merge_board_free);
  self->commands = g_array_new (FALSE, FALSE, sizeof (BwMergeCommand));
  self->parent.resumed = level->game != NULL;
  g_ptr_array_add (self->boards, bw_merge_level_resume (level));
  bw_play_init (&self->parent, &klass, level);
  return &self->parent;
}
