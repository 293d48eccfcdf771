/* A kind of level: all that edits, history, tools and the window need to know of its game. */
#pragma once

#include "boxes/paint.h"
#include "boxes/turn.h"
#include "core/check-result.h"
#include "core/solution.h"

typedef struct BwKind BwKind;
typedef struct BwLevel BwLevel;
typedef struct BwPlay BwPlay;

/* A number that a level has besides its map. */
typedef struct
{
  const char *name;  /* in files */
  const char *label; /* to translate */
  gint64 min, max;
  int step;
} BwSetting;

struct BwKind
{
  const char *name; /* in files */
  /* A character for each cell value; NULL for rows of numbers. */
  const char *cell_characters;
  const char *lurd_characters; /* of a solution */

  /* A level to start painting on. */
  BwLevel *(*new_level) (void);

  const BwSetting *settings;
  guint n_settings;
  /* The value is within the setting's bounds. A refusal leaves the draft as it was. */
  gboolean (*apply_setting) (BwLevel *draft, guint index, gint64 value, GError **error);
  /* Validates a game in progress; NULL for a kind that keeps none. */
  gboolean (*check_game) (const BwLevel *level, const BwMap *map, gint64 score, GError **error);

  /* The pens are the cell values from 0 up to this count. */
  guint (*count_pens) (const BwLevel *level);
  guint8 first_pen;
  guint8 wall_pen; /* 0 for a kind with no walls */
  /* The name that a pen has in every language, or NULL. */
  const char *(*pen_name) (guint8 pen);
  char *(*pen_label) (guint8 pen);
  /* Whether a map holds just one of what the pen paints. */
  gboolean (*pen_is_unique) (guint8 pen);
  void (*paint) (BwMap *draft, BwPoint at, BwBrush brush);
  /* Takes what lies on top of one cell to another, if that has room for it. */
  void (*carry) (BwMap *draft, BwPoint from, BwPoint to);

  /* Whether a row or column that is inserted between two such cells gets one too. */
  gboolean (*runs_through) (guint8 cell);
  /* A solution's line for `map`, as it is for the turned map. */
  char *(*turn_lurd) (const char *lurd, const BwMap *map, BwTurn turn);

  /* The line for an edited map, in which the [0, 0] of `old` lies at `shift`; NULL if the line
   * stays as it is. May be NULL. */
  char *(*move_lurd) (const char *lurd, const BwMap *old, const BwMap *map, BwPoint shift);

  /* How many boxes or items are in play. */
  guint (*count_pieces) (const BwLevel *level);
  /* Whether a piece that a game would count lies out of play. */
  gboolean (*has_stranded) (const BwLevel *level);
  BwCheckResult *(*check) (const BwLevel *level);
  /* A map that is equal for all that differ only in decoration; NULL if every cell counts. */
  BwMap *(*canonical_form) (const BwMap *map);

  /* The moves that the report's verdict speaks of; NULL for a kind that gives no verdict. */
  char *(*find_lurd) (const BwLevel *level);

  /* Fills in what the solution's line does on this level. */
  void (*replay) (const BwLevel *level, BwSolution *solution);
  char *(*describe_solution) (const BwSolution *solution);
  BwPlay *(*play) (const BwLevel *level, GError **error);
  /* Backwards from the solved position; NULL for a kind that cannot be played so. */
  BwPlay *(*play_reverse) (const BwLevel *level, GError **error);
};
