#include "core/kinds/box-play.h"

#include <glib/gi18n-lib.h>

#include "boxes/dead.h"
#include "boxes/deadlock.h"
#include "boxes/path.h"
#include "boxes/reverse.h"
#include "boxes/walk.h"
#include "core/error.h"
#include "core/kinds/box-marks.h"
#include "core/kinds/box-tracks.h"

typedef struct
{
  BwPlay parent;
  BwGame *game;
  guint8 *dead;         /* the dead cells; NULL in reverse mode, where no position is lost */
  int held;             /* the field cell of the box or man that was picked up, or 0 */
  BwPaths *paths;       /* where the held box can go; NULL unless a box is held */
  gboolean arrows_pull; /* in reverse mode: whether the arrow keys pull, or only walk */
} BoxPlay;

BwGame *
bw_box_game_new (const BwLevel *level, GError **error)
{
  if (level->kind->play != bw_box_play_new)
    {
      bw_fail (error, BW_ERROR_REFUSED, _ ("This is no box level"));
      return NULL;
    }

  BwGame *game = bw_game_new (level->map);

  if (!game)
    bw_fail (error, BW_ERROR_REFUSED, _ ("A level needs exactly one man to be played"));
  return game;
}

gboolean
bw_box_game_is_solution (const BwGame *game)
{
  return bw_game_is_solved (game) && game->field->boxes == game->field->slots;
}

char *
bw_box_describe_counts (guint moves, guint pushes, gboolean reverse)
{
  return g_strdup_printf (reverse ? _ ("Moves: %u · Pulls: %u") : _ ("Moves: %u · Pushes: %u"),
                          moves, pushes);
}

static void
put_down (BoxPlay *self)
{
  self->held = 0;
  g_clear_pointer (&self->paths, bw_paths_free);
}

static void
finalize (BwPlay *play)
{
  BoxPlay *self = (BoxPlay *) play;

  put_down (self);
  g_free (self->dead);
  bw_game_free (self->game);
}

static void
arrow (BwPlay *play, BwDirection direction)
{
  BoxPlay *self = (BoxPlay *) play;
  BwMoveResult result = play->reverse ? bw_game_pull (self->game, direction, self->arrows_pull)
                                      : bw_game_move (self->game, direction);

  put_down (self);
  if (bw_move_is_refused (result))
    bw_play_refuse (play, bw_move_result_describe (result));
  else
    bw_play_tell (play, bw_move_result_describe (result));
  bw_box_tracks_add (play, self->game);
}

/* The field cell at `at`. For a point outside the map it returns cell 0, which is always a wall. */
static int
cell_at (const BwField *field, BwPoint at)
{
  return bw_field_contains (field, at) ? bw_field_index (field, at) : 0;
}

/* Picks up the box on this cell, or refuses if the man cannot move it at all. */
static void
hold_box (BoxPlay *self, int box)
{
  const BwField *field = self->game->field;
  gboolean can_move = FALSE;

  self->held = box;
  self->paths = bw_paths_new (field, box, self->game->pulling);
  for (BwDirection d = 0; d < BW_N_DIRECTIONS; d++)
    can_move |= bw_paths_reach (self->paths, box + field->step[d]);
  if (can_move)
    {
      bw_play_tell (&self->parent, _ ("Choose a marked cell for the box"));
      return;
    }
  put_down (self);
  bw_play_refuse (&self->parent, _ ("The man cannot move this box now"));
}

static void
grab (BwPlay *play, BwPoint at)
{
  BoxPlay *self = (BoxPlay *) play;
  const BwField *field = self->game->field;
  int cell = cell_at (field, at);

  put_down (self);
  if (bw_block_is_box (field->cells[cell]))
    hold_box (self, cell);
  else if (cell == field->man)
    self->held = cell;
}

static void
play_moves (BoxPlay *self, const char *moves, BwMoveResult news)
{
  bw_game_play (self->game, moves);
  bw_play_tell (&self->parent, bw_move_result_describe (news));
  bw_box_tracks_add (&self->parent, self->game);
}

static void
move_box_to (BoxPlay *self, BwPaths *paths, int target)
{
  g_autofree char *moves = bw_paths_find (paths, target);

  if (moves)
    play_moves (self, moves, self->game->pulling ? BW_MOVE_PULL : BW_MOVE_PUSH);
  else
    bw_play_refuse (&self->parent, _ ("The box cannot get there"));
}

/* In reverse mode before the first pull, the man jumps to a cell that he cannot walk to. */
static void
walk_to (BoxPlay *self, int target)
{
  g_autoptr (GString) walk = g_string_new (NULL);

  if (bw_field_find_walk (self->game->field, target, walk))
    play_moves (self, walk->str, BW_MOVE_STEP);
  else if (bw_reverse_place_man (self->game, target))
    g_array_set_size (self->parent.spans, 0);
  else
    bw_play_refuse (&self->parent, _ ("The man cannot walk there"));
}

static void
pick (BwPlay *play, BwPoint at)
{
  BoxPlay *self = (BoxPlay *) play;
  const BwField *field = self->game->field;
  g_autoptr (BwPaths) paths = g_steal_pointer (&self->paths);
  int cell = cell_at (field, at);
  int held = self->held;

  put_down (self);
  if (held && cell == held)
    return;
  if (bw_block_is_box (field->cells[cell]))
    hold_box (self, cell);
  else if (paths)
    move_box_to (self, paths, cell);
  else if (cell == field->man)
    self->arrows_pull = !self->arrows_pull;
  else
    walk_to (self, cell);
}

static void
seek (BwPlay *play, guint position)
{
  BoxPlay *self = (BoxPlay *) play;

  put_down (self);
  bw_game_seek (self->game, position);
  bw_box_tracks_add (play, self->game);
}

static void
load (BwPlay *play, const char *lurd)
{
  BwGame *game = ((BoxPlay *) play)->game;

  put_down ((BoxPlay *) play);
  bw_game_seek (game, 0);
  g_string_truncate (game->lurd, 0);
  if (game->pulling)
    bw_reverse_play_lurd (game, play->level->map, lurd);
  else
    bw_game_play (game, lurd);
  bw_game_seek (game, 0);
}

static guint
find_push (const BwPlay *play, gboolean forward)
{
  const char *lurd = ((const BoxPlay *) play)->game->lurd->str;
  guint position = forward ? MIN (play->position + 1, play->length) : MAX (play->position, 1) - 1;

  while (position > 0 && position < play->length && !g_ascii_isupper (lurd[position - 1]))
    position = forward ? position + 1 : position - 1;
  return position;
}

static void
mark_deadlock (BoxPlay *self)
{
  BwPlay *play = &self->parent;
  const BwField *field = self->game->field;
  g_autofree guint8 *at_fault = g_malloc0 (field->size);
  const char *before = play->warning;

  play->warning = bw_deadlock_describe (bw_field_find_deadlock (field, self->dead, at_fault));
  if (play->warning)
    bw_box_marks_add (play->marks, field, at_fault, BW_MARK_FAULT);
  if (play->warning && !before)
    bw_play_tell (play, play->warning);
}

/* Marks the cells to which the held box can go or, if no box is held, those that the man
 * can reach. */
static void
mark_choices (BoxPlay *self)
{
  BwPlay *play = &self->parent;
  const BwField *field = self->game->field;
  g_autofree guint8 *cells = self->paths ? g_malloc (field->size) : bw_field_find_reach (field);

  for (int i = 0; self->paths && i < field->size; i++)
    cells[i] = (guint8) bw_paths_reach (self->paths, i);
  bw_box_marks_add (play->marks, field, cells, self->paths ? BW_MARK_TARGET : BW_MARK_REACH);
  play->carried = !self->held ? 0 : self->paths ? BW_BOX0 : BW_MAN0;
  if (self->held)
    play->marks[bw_map_index (play->map, bw_field_point (field, self->held))] |= BW_MARK_HELD;
}

static const char *
find_prompt (const BoxPlay *self)
{
  if (self->paths)
    return _ ("Choose a marked cell for the box");
  if (!self->game->pulling)
    return NULL;
  return self->arrows_pull ? _ ("The arrows pull; Space lets go")
                           : _ ("The arrows walk; Space takes hold");
}

static void
refresh (BwPlay *play)
{
  BoxPlay *self = (BoxPlay *) play;
  const BwGame *game = self->game;

  bw_play_show (play, bw_field_to_map (game->field),
                bw_box_describe_counts (game->moves, game->pushes, game->pulling));
  play->position = game->moves;
  play->length = (guint) game->lurd->len;
  play->focus = bw_field_point (game->field, game->field->man);
  play->facing = game->moves > 0 ? bw_direction_from_letter (game->lurd->str[game->moves - 1])
                                 : BW_N_DIRECTIONS;
  play->won = bw_game_is_solved (game);
  play->ending = play->won ? _ ("Solved!") : NULL;
  play->prompt = find_prompt (self);
  play->marks = bw_box_marks_new (game->field, self->dead);
  mark_choices (self);
  if (self->dead)
    mark_deadlock (self);
}

/* Where the man is after the first `count` moves of `lurd`, starting from his cell in `map`. */
static BwPoint
follow_man (const BwMap *map, const char *lurd, gsize count)
{
  BwPoint at = bw_map_find_man (map);

  for (gsize i = 0; i < count; i++)
    at = bw_point_step (at, bw_direction_from_letter (lurd[i]));
  return at;
}

/* If the man now starts on another cell, the steps before the first push are replaced with a walk
 * from there. If he cannot get to that push, no move is kept. */
static char *
rejoin (const BwPlay *play, const BwMap *old, BwPoint shift, const char *lurd, guint *position)
{
  BwField *field = ((const BoxPlay *) play)->game->field;

  if (play->reverse)
    return bw_reverse_move_lurd (lurd, old, play->level->map, shift);
  if (cell_at (field, bw_point_add (follow_man (old, lurd, 0), shift)) == field->man)
    return g_strdup (lurd);

  gsize first_push = strspn (lurd, "lurd");
  int push_from = cell_at (field, bw_point_add (follow_man (old, lurd, first_push), shift));
  g_autoptr (GString) walk = g_string_new (NULL);

  if (!lurd[first_push] || !bw_field_find_walk (field, push_from, walk)
      || !bw_block_is_box (
          field->cells[push_from + field->step[bw_direction_from_letter (lurd[first_push])]]))
    return g_strdup ("");
  *position = *position > first_push ? *position - first_push + walk->len : 0;
  return g_strconcat (walk->str, lurd + first_push, NULL);
}

static char *
dup_moves (const BwPlay *play, guint count)
{
  const BwGame *game = ((const BoxPlay *) play)->game;

  return game->pulling ? bw_reverse_dup_lurd (game, play->level->map, count)
                       : g_strndup (game->lurd->str, count);
}

static char *
dup_lurd (const BwPlay *play)
{
  const BwGame *game = ((const BoxPlay *) play)->game;

  return game->pulling ? bw_reverse_dup_solution (game) : g_strndup (game->lurd->str, game->moves);
}

static BwPlay *
play_new (const BwLevel *level, BwGame *game)
{
  static const BwPlayClass klass = {
    .finalize = finalize,
    .arrow = arrow,
    .pick = pick,
    .grab = grab,
    .seek = seek,
    .load = load,
    .refresh = refresh,
    .find_push = find_push,
    .rejoin = rejoin,
    .dup_moves = dup_moves,
    .dup_lurd = dup_lurd,
  };
  BoxPlay *self = g_new0 (BoxPlay, 1);

  self->game = game;
  self->dead = game->pulling ? NULL : bw_field_find_dead (game->field);
  self->arrows_pull = TRUE;
  self->parent.reverse = game->pulling;
  bw_play_init (&self->parent, &klass, level);
  return &self->parent;
}

BwPlay *
bw_box_play_new (const BwLevel *level, GError **error)
{
  BwGame *game = bw_box_game_new (level, error);

  return game ? play_new (level, game) : NULL;
}

BwPlay *
bw_box_play_new_reverse (const BwLevel *level, GError **error)
{
  BwGame *game = bw_reverse_new (level->map);

  if (!game)
    bw_fail (error, BW_ERROR_REFUSED, _ ("Reverse mode needs one man, a slot and some free floor"));
  return game ? play_new (level, game) : NULL;
}
