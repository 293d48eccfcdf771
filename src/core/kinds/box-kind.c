/* The BwKind of box levels. kind-class.h says what each of its functions does. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "boxes/canonical.h"
#include "boxes/check.h"
#include "boxes/dead.h"
#include "boxes/reverse.h"
#include "core/kind.h"
#include "core/kinds/box-marks.h"
#include "core/kinds/box-play.h"

/* The size of a new level, with its walls. */
enum
{
  NEW_WIDTH = 10,
  NEW_HEIGHT = 8
};

static BwLevel *
new_level (void)
{
  g_autoptr (BwMap) map = bw_map_new (NEW_WIDTH, NEW_HEIGHT);
  BwRect floor = bw_rect_grow (bw_map_bounds (map), -1);

  for (int i = 0; i < bw_map_area (map); i++)
    map->cells[i] = bw_rect_contains (floor, bw_map_point (map, i)) ? BW_LAND : BW_WALL;
  return bw_level_new (&bw_box_kind, map);
}

static char *
turn_lurd (const char *lurd, const BwMap *map, BwTurn turn)
{
  return bw_moves_turn (lurd, turn);
}

static char *
shift_lurd (const char *lurd, const BwMap *old, const BwMap *map, BwPoint shift)
{
  return bw_lurd_is_reverse (lurd) ? bw_reverse_move_lurd (lurd, old, map, shift) : NULL;
}

static guint
count_pens (const BwLevel *level)
{
  return BW_N_STATES;
}

static char *
pen_label (guint8 pen)
{
  return g_strdup (bw_block_label (pen));
}

static guint
count_pieces (const BwLevel *level)
{
  g_autoptr (BwField) field = bw_field_new (level->map);

  return field->boxes;
}

static gboolean
has_stranded (const BwLevel *level)
{
  g_autoptr (BwField) field = bw_field_new (level->map);

  return bw_field_has_stranded (field);
}

static BwCheckResult *
check (const BwLevel *level)
{
  g_autoptr (BwField) field = bw_field_new (level->map);
  g_autofree guint8 *dead = bw_field_find_dead (field);
  BwCheckResult *checks = g_new0 (BwCheckResult, 1);

  checks->problems = bw_field_check (field, dead);
  checks->marks = bw_box_marks_new (field, dead);
  checks->tally = g_strdup_printf (_ ("Boxes: %d · Slots: %d"), field->boxes, field->slots);
  return checks;
}

static void
replay (const BwLevel *level, BwSolution *solution)
{
  g_autoptr (BwGame) game = bw_game_new (level->map);
  gsize length = g_ref_string_length (solution->lurd);

  if (game && bw_game_play (game, solution->lurd) == length)
    {
      solution->solves = bw_box_game_is_solution (game);
      /* Many files write pushes in lower case, so take the letter case from the replay. The
       * exception is a stale solution that has capitals. They tell which moves were pushes before
       * the edit, and the solver needs that to repair the solution. */
      if ((solution->solves || solution->role != BW_ROLE_SOLUTION
           || !strpbrk (solution->lurd, "LURD"))
          && strcmp (game->lurd->str, solution->lurd) != 0)
        bw_solution_set_lurd (solution, game->lurd->str);
    }
  else
    solution->solves = FALSE;

  /* A reverse game starts with a jump in brackets, whose letters do not count as moves. */
  const char *jump_end = bw_lurd_is_reverse (solution->lurd) ? strchr (solution->lurd, ']') : NULL;

  solution->moves = solution->pushes = 0;
  for (const char *letter = jump_end ? jump_end : solution->lurd; *letter; letter++)
    {
      solution->moves += g_ascii_isalpha (*letter);
      solution->pushes += g_ascii_isupper (*letter);
    }
}

static char *
describe_solution (const BwSolution *solution)
{
  return bw_box_describe_counts (solution->moves, solution->pushes,
                                 solution->lurd && bw_lurd_is_reverse (solution->lurd));
}

const BwKind bw_box_kind = {
  .name = "boxes",
  .cell_characters = "-+#%xX()",
  .lurd_characters = "lurdLURD[]{}",
  .new_level = new_level,
  .count_pens = count_pens,
  .extends_across_insert = bw_block_is_solid,
  .turn_lurd = turn_lurd,
  .shift_lurd = shift_lurd,
  .first_pen = BW_WALL,
  .wall_pen = BW_WALL,
  .pen_name = bw_block_pen_name,
  .pen_label = pen_label,
  .pen_is_unique = bw_block_is_man,
  .paint = bw_boxes_paint,
  .carry = bw_boxes_carry,
  .count_pieces = count_pieces,
  .has_stranded = has_stranded,
  .check = check,
  .canonical_form = bw_map_canonical_form,
  .replay = replay,
  .describe_solution = describe_solution,
  .play = bw_box_play_new,
  .play_reverse = bw_box_play_new_reverse,
};
