/* BwKind: the interface between a game's rules and the rest of the program.
 *
 * There is one constant BwKind for box levels and one for merge boards; see kind.h. Edits, tools,
 * formats and the window reach the rules through it, so they work on levels of either kind.
 *
 * A parameter named `draft` is a level or a map that has not been shared yet, and is changed in
 * place. A `lurd` is a string of moves in the kind's own notation: the letters l, u, r and d for a
 * box level, and the commands of merge-level.h for a merge board. The caller owns whatever is
 * returned through a pointer that is not const. */
#pragma once

#include "boxes/paint.h"
#include "boxes/turn.h"
#include "core/check-result.h"
#include "core/solution.h"

typedef struct BwKind BwKind;
typedef struct BwLevel BwLevel;
typedef struct BwPlay BwPlay;

/* Describes a number that a level has besides its map, such as a merge board's goal score. */
typedef struct
{
  const char *name;  /* as files spell it */
  const char *label; /* for the user; not translated yet */
  gint64 min, max;
  int step; /* by how much a spin button changes it */
} BwSetting;

struct BwKind
{
  const char *name; /* as files spell it */
  /* The character that files use for each cell value. NULL if rows are written as numbers. */
  const char *cell_characters;
  const char *lurd_characters; /* all characters that a string of moves may contain */

  /* Returns the blank level that a designer starts painting on. */
  BwLevel *(*new_level) (void);

  const BwSetting *settings;
  guint n_settings;
  /* Stores `value`, which is within the setting's bounds, as the setting at `index`. If the rules
   * forbid that, it returns FALSE and leaves the draft as it was. NULL if there are no settings. */
  gboolean (*apply_setting) (BwLevel *draft, guint index, gint64 value, GError **error);
  /* Whether `map` and `score` are valid as an unfinished game of the level. NULL for a kind whose
   * levels store no such game. */
  gboolean (*check_game) (const BwLevel *level, const BwMap *map, gint64 score, GError **error);

  /* A pen is the cell value that it paints. The level's pens are 0 to this count minus 1. */
  guint (*count_pens) (const BwLevel *level);
  guint8 first_pen; /* the pen that is chosen at first */
  guint8 wall_pen;  /* 0 for a kind with no walls */
  /* The pen's short name, such as 牆, which is the same in every language; or NULL. */
  const char *(*pen_name) (guint8 pen);
  /* The pen's translated label, such as "Wall". */
  char *(*pen_label) (guint8 pen);
  /* Whether the pen paints a piece that a map holds only once, such as the man. */
  gboolean (*pen_is_unique) (guint8 pen);
  /* Applies `brush` to one cell. */
  void (*paint) (BwMap *draft, BwPoint at, BwBrush brush);
  /* Moves the topmost thing on `from` to `to`. Does nothing if `to` has no room for it. */
  void (*carry) (BwMap *draft, BwPoint from, BwPoint to);

  /* When a row or a column is inserted between two cells of this value, whether the new cell gets
   * that value too. This keeps walls whole. */
  gboolean (*extends_across_insert) (guint8 cell);
  /* Rewrites moves that were made on `map`, so that they do the same after `turn` has rotated or
   * flipped the map. */
  char *(*turn_lurd) (const char *lurd, const BwMap *map, BwTurn turn);

  /* Rewrites moves that were made on `old` for its edited version `map`, in which the old cell
   * [0, 0] lies at `shift`. Returns NULL if they need no change. The function may be NULL. */
  char *(*shift_lurd) (const char *lurd, const BwMap *old, const BwMap *map, BwPoint shift);

  /* The number of boxes in the play area, or of items on the board. */
  guint (*count_pieces) (const BwLevel *level);
  /* Whether a loose box or an empty slot lies outside the play area. A game that counts every box
   * could never be won then. */
  gboolean (*has_stranded) (const BwLevel *level);
  /* Finds the level's problems. It runs after every edit, so it must be quick. */
  BwCheckResult *(*check) (const BwLevel *level);
  /* Returns the map without its decoration, so that two maps that differ only in decoration give
   * equal results. The function is NULL for a kind in which every cell matters. */
  BwMap *(*canonical_form) (const BwMap *map);

  /* Returns the moves that the verdict of `check` describes. The function is NULL for a kind whose
   * check gives no verdict. */
  char *(*find_lurd) (const BwLevel *level);

  /* Plays the solution's moves on the level, and sets its `solves`, `moves` and `pushes`. It may
   * also correct the letter case of the moves. */
  void (*replay) (const BwLevel *level, BwSolution *solution);
  /* Returns the solution's counts as translated text, such as "Moves: 9 · Pushes: 4". */
  char *(*describe_solution) (const BwSolution *solution);
  /* Starts a playtest. Returns NULL and sets `error` if the level cannot be played. */
  BwPlay *(*play) (const BwLevel *level, GError **error);
  /* The same, backwards from the solved position. NULL for a kind that has no reverse mode. */
  BwPlay *(*play_reverse) (const BwLevel *level, GError **error);
};
