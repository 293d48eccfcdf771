/* A solution is recognised by its key, as in "Solution: 1-3r1,6-2l3", or by its moves. Since its
 * notation and its length are unknown, the rest of its paragraph is removed too. Removing too much
 * only costs an exported copy a line, while removing too little spoils the level for its
 * players. */
#include "export/noted-solutions.h"

#include "formats/text/run-length.h"

#define SOLUTION_WORD                                                                                \
  "(?:\\b(?:solutions?|soln|l(?:ö|oe)sung|soluci[oó]n|soluzione|solução|oplossing|rozwiązanie|" \
  "решение|walkthrough|lurd|snapshot|save ?game|saved game)(?!\\pL)|解法|解答|答案|攻略|\\b解)"
#define COLON "[:=：]"
#define MOVE_LETTERS "[lurdLURD0-9()←↑→↓]"

typedef enum
{
  KEYED_LINE,
  HEADING,
  SOLUTION_TITLE,
  PROPERTY,
  MOVES,
  N_PATTERNS
} Pattern;

enum
{
  /* No word has this many letters out of "lurd" alone. */
  MIN_LETTERS_OF_MOVES = 8
};

static gpointer
compile_patterns (gpointer unused)
{
  static const char *const sources[N_PATTERNS] = {
    [KEYED_LINE] =
        "^\\W*(?:\\w+\\W+){0,2}" SOLUTION_WORD "[^:=：]{0,60}" COLON "|" SOLUTION_WORD "\\s*" COLON
        "|\\b(?:moves|pushes|steps|path)\\s*" COLON "[\\W\\d]*[lurd]\\d*(?:[lurd]|\\W|$)",
    /* A word for "solution" alone on its line, or a line that ends with a colon. */
    [HEADING] = "^\\W*(?:\\w+\\W+)?" SOLUTION_WORD "(?:[\\W\\d]|moves|pushes)*$|" COLON "\\W*$",
    [SOLUTION_TITLE] = "^\\W*" SOLUTION_WORD "[^:=：]*" COLON "[\\W\\d]*[lurd][\\Wlurd\\d]*$",
    [PROPERTY] = "^\\pL[\\pL _-]{1,31}:( |$)",
    [MOVES] = "(?<!\\pL)" MOVE_LETTERS "++(?:[ ,]++" MOVE_LETTERS "++(?!\\pL))*+(?!\\pL)",
  };
  static GRegex *patterns[N_PATTERNS];

  for (Pattern i = 0; i < N_PATTERNS; i++)
    patterns[i] = g_regex_new (sources[i], G_REGEX_CASELESS, 0, NULL);
  return patterns;
}

static const GRegex *
get_pattern (Pattern which)
{
  static GOnce once = G_ONCE_INIT;

  return ((GRegex **) g_once (&once, compile_patterns, NULL))[which];
}

static gboolean
matches (Pattern which, const char *line)
{
  return g_regex_match (get_pattern (which), line, 0, NULL);
}

static gboolean
is_solution (char *moves, const BwLevel *level)
{
  guint count = 0;

  for (const char *at = moves; *at; at = g_utf8_next_char (at))
    count += g_ascii_isalpha (*at) || (guchar) *at > 0x7f;
  if (count >= MIN_LETTERS_OF_MOVES)
    return TRUE;

  /* A shorter run of letters counts only if it solves the level. A single letter is more likely the
   * name of a key on the keyboard. */
  g_autofree char *line =
      level && count > 0 && moves[1] ? bw_moves_parse (g_strdelimit (moves, ",", ' '), NULL) : NULL;
  g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, line ? line : "");

  if (line)
    level->kind->replay (level, &solution);
  return solution.solves;
}

static gboolean
has_moves (const char *line, const BwLevel *level)
{
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (get_pattern (MOVES), line, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *moves = g_match_info_fetch (match, 0);

      if (is_solution (moves, level))
        return TRUE;
    }
  return FALSE;
}

static gboolean
starts_solution (const char *line, const BwLevel *level)
{
  return matches (KEYED_LINE, line)
         || (matches (HEADING, line) && !strpbrk (line, ":=") && !strstr (line, "："))
         || has_moves (line, level);
}

/* Returns the line after the solution that starts at `line`. */
static char **
skip_solution (char **line)
{
  if (matches (HEADING, *line++))
    while (*line && !**line)
      line++;
  while (*line && **line && !matches (PROPERTY, *line))
    line++;
  return line;
}

static gboolean
remove_from (BwTexts *texts, BwText which, const BwLevel *level)
{
  if (!bw_texts_has (texts, which))
    return FALSE;

  g_auto (GStrv) lines = g_strsplit (bw_texts_get (texts, which), "\n", -1);
  g_autoptr (GString) kept = g_string_new (NULL);
  gboolean has_any = FALSE;

  for (char **line = lines; *line;)
    if (starts_solution (*line, level))
      {
        line = skip_solution (line);
        has_any = TRUE;
      }
    else
      g_string_append_printf (kept, "%s\n", *line++);
  if (has_any)
    bw_texts_set (texts, which, kept->str);
  return has_any;
}

gboolean
bw_texts_remove_solutions (BwTexts *texts, const BwLevel *level)
{
  /* In a text file, a solution that stands alone between two boards was read as the second board's
   * title. */
  gboolean is_title = matches (SOLUTION_TITLE, bw_texts_get (texts, BW_TEXT_TITLE));
  gboolean in_notes = remove_from (texts, BW_TEXT_NOTES, level);
  gboolean in_comments = remove_from (texts, BW_TEXT_COMMENTS, level);

  if (is_title)
    bw_texts_set (texts, BW_TEXT_TITLE, "");
  return is_title || in_notes || in_comments;
}
