#include "formats/sok/sok-moves.h"

#include <string.h>

#include "boxes/game.h"
#include "formats/sok/xsb-board.h"
#include "formats/text/run-length.h"

enum
{
  LINE_WIDTH = 70
};

/* An empty group stands for a list with no moves. */
#define NO_MOVES "()"
#define STEPS "lurdLURD[]{}"
#define MARKS "0123456789()* \t"

/* strspn() is safe here although a BwLine is not terminated: it stops at the LF or the zero byte
 * that follows the line. */
static gboolean
has_only (const BwLine *line, const char *characters)
{
  return strspn (line->text, characters) >= line->length;
}

gboolean
bw_sok_moves_can_start (const BwLine *line)
{
  if (!has_only (line, STEPS MARKS))
    return FALSE;
  /* `[12]` is a number, not a jump. */
  return !has_only (line, MARKS "[]{}") || bw_line_has_prefix (line, NO_MOVES)
         || (!has_only (line, MARKS) && has_only (line, "[]{}*"));
}

static gboolean
continues (const BwLine *line, BwScanner ahead)
{
  BwLine next;

  if (line->length == 0 || !has_only (line, STEPS MARKS))
    return FALSE;
  if (!bw_line_is_row (line, &bw_xsb_dialect))
    return TRUE;
  /* A lone `*` is the current position, unless a board goes on below it. */
  return bw_line_trim (*line).length == 1
         && !(bw_scanner_next_line (&ahead, &next) && bw_line_is_row (&next, &bw_xsb_dialect));
}

static void
append_without_spaces (GString *packed, const BwLine *line)
{
  for (gsize i = 0; i < line->length; i++)
    if (!g_ascii_isspace (line->text[i]))
      g_string_append_c (packed, line->text[i]);
}

void
bw_sok_moves_gather (const BwLine *first, BwScanner *scanner, GString *packed)
{
  BwScanner ahead = *scanner;
  BwLine line;

  g_string_truncate (packed, 0);
  append_without_spaces (packed, first);

  gsize kept = packed->len;

  while (bw_scanner_next_line (&ahead, &line) && continues (&line, ahead))
    {
      append_without_spaces (packed, &line);
      /* A line with only a number is a count if more moves follow. Otherwise it is the next level's
       * title. */
      if (!has_only (&line, "0123456789 \t"))
        {
          kept = packed->len;
          *scanner = ahead;
        }
    }
  g_string_truncate (packed, kept);
}

BwSolution
bw_sok_moves_to_solution (const char *packed)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  gboolean is_position = strpbrk (packed, "*[") != NULL;
  gsize length = 0;
  gssize position = -1;

  bw_run_length_expand (packed, strlen (packed), moves);
  for (gsize i = 0; i < moves->len; i++)
    if (moves->str[i] == '*')
      position = (gssize) length;
    else
      moves->str[length++] = moves->str[i];
  g_string_truncate (moves, length);

  BwSolution solution =
      bw_solution_make (is_position ? BW_ROLE_POSITION : BW_ROLE_SOLUTION, NULL, moves->str);

  solution.redo = position < 0 ? 0 : (guint) (length - position);
  return solution;
}

gboolean
bw_sok_moves_replay (const char *packed, const BwMap *map)
{
  g_auto (BwSolution) solution = bw_sok_moves_to_solution (packed);
  g_autoptr (BwGame) game = bw_game_new (map);

  /* A reverse-mode game cannot be replayed here. It counts as valid, since no title looks like
   * one. */
  return strchr (packed, '[')
         || (game && solution.lurd[bw_game_play (game, solution.lurd)] == '\0');
}

void
bw_sok_moves_append (GString *out, const BwSolution *solution, gboolean marked)
{
  gsize length = g_ref_string_length (solution->lurd);
  gsize position = length - MIN (solution->redo, length);

  if (length == 0)
    g_string_append (out, NO_MOVES);
  for (gsize i = 0; i <= length; i++)
    {
      if (marked && i == position)
        g_string_append_c (out, '*');
      if (i == length || (i > 0 && i % LINE_WIDTH == 0))
        g_string_append_c (out, '\n');
      if (i < length)
        g_string_append_c (out, solution->lurd[i]);
    }
}
