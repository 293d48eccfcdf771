/* A playtest of a level of any kind. It plays on its own copy of the board, so the level itself
 * never changes.
 *
 * A playtest has a list of moves and a `position` in it, which is the number of moves that have
 * been played. The moves past the position can be redone. An "action" is one call of a function
 * such as bw_play_arrow() or bw_play_click(), and may make many moves. After each action, the
 * fields of BwPlay say what to show. Each kind of level implements a BwPlayClass, in kinds/. */
#pragma once

#include "core/level.h"

/* The path that one piece took during the last action, for animation. */
typedef struct
{
  guint8 piece; /* the cell value to draw as it moves */
  guint8 under; /* the cell value to draw on its last cell until it arrives */
  /* Of BwPoint: where the piece is before the first move, and after each move. All tracks of an
   * action have the same number of points. */
  GArray *points;
} BwTrack;

enum
{
  BW_MAX_TRACKS = 2 /* the man and one box */
};

/* What a kind of level implements. The caller frees the strings that these functions return. */
typedef struct
{
  gboolean has_cursor; /* whether the arrow keys move a cursor instead of a piece */
  /* Frees the kind's own fields, but not the BwPlay. */
  void (*finalize) (BwPlay *play);
  /* Handles an arrow key. */
  void (*arrow) (BwPlay *play, BwDirection direction);
  /* Handles a click on a cell. */
  void (*pick) (BwPlay *play, BwPoint at);
  /* Picks up the piece on which a drag starts. NULL if pieces cannot be dragged. */
  void (*grab) (BwPlay *play, BwPoint at);
  /* Goes back to the start of the level, and makes `lurd` the moves that can be redone. They can be
   * played up to the first illegal one. */
  void (*load) (BwPlay *play, const char *lurd);
  /* Undoes or redoes moves until `position` of them are played. */
  void (*seek) (BwPlay *play, guint position);
  /* Brings the fields of BwPlay up to date after an action. */
  void (*refresh) (BwPlay *play);
  /* Returns the position just after the next push, or after the previous one. The function is NULL
   * if every move counts as a push. */
  guint (*find_push) (const BwPlay *play, gboolean forward);
  /* Adapts the moves of an earlier playtest to this new one, in case an edit has moved the player's
   * start. `lurd` was played on the map `old`, whose cell [0, 0] now lies at `shift`. Returns the
   * adapted moves, and changes `*position` from a position in `lurd` to the matching one in them.
   * The function may be NULL. */
  char *(*rejoin) (const BwPlay *play, const BwMap *old, BwPoint shift, const char *lurd,
                   guint *position);
  /* Returns the first `count` moves, in the form that `load` takes. */
  char *(*dup_moves) (const BwPlay *play, guint count);
  /* Returns the moves up to the current position. In reverse mode, it returns the forward moves
   * that solve the current position instead. */
  char *(*dup_lurd) (const BwPlay *play);
} BwPlayClass;

/* Callers only read these fields, and the playtest owns them. All texts are translated. */
struct BwPlay
{
  const BwPlayClass *klass;
  BwLevel *level;

  BwMap *map;             /* the board at the current position */
  guint position, length; /* the number of moves played, and that plus the moves to redo */
  BwPoint focus;          /* the cell of the man or the cursor, which a view keeps in sight */
  BwDirection facing;     /* where the man looks; BW_N_DIRECTIONS before his first move */
  gboolean won;
  const char *ending;  /* a sentence once the game is over; NULL until then */
  const char *warning; /* a sentence while the game is known to be lost; otherwise NULL */
  const char *prompt;  /* what the player can do now, or NULL */
  gboolean reverse;    /* whether this is reverse mode, which began at the solved position */
  char *tally;         /* a line of counts for the status bar, such as "Score: 20" */
  gint64 score;
  /* Whether it began at the level's stored unfinished game. If so, its moves are no solution,
   * because they do not lead from the level's start. */
  gboolean resumed;
  guint8 *marks;  /* a byte of BwMark bits for each cell, or NULL */
  guint8 carried; /* the cell value of the piece that was picked up, or 0 */

  /* These describe the last action. */
  char *news;       /* a sentence on what happened, or NULL */
  gboolean refused; /* whether it was not allowed; then `news` says why */
  BwTrack tracks[BW_MAX_TRACKS];
  guint n_tracks;

  GArray *spans; /* private: which moves were made by one action, so that one undo reverts them */
};

/* Starts a playtest, which holds a reference to `level`. `reverse` is ignored if the level's kind
 * has no reverse mode. Returns NULL and sets `error` if the level cannot be played. */
BwPlay *bw_play_new (const BwLevel *level, gboolean reverse, GError **error);
void bw_play_free (BwPlay *play);

/* The player's input: an arrow key, a click on a cell, and the start of a drag on a cell. */
void bw_play_arrow (BwPlay *play, BwDirection direction);
void bw_play_click (BwPlay *play, BwPoint at);
void bw_play_grab (BwPlay *play, BwPoint at);
/* Lets go of the piece that was picked up, without moving it. */
void bw_play_put_down (BwPlay *play);
/* Goes back to the start of the level, and makes `lurd` the moves that can be redone. */
void bw_play_load (BwPlay *play, const char *lurd);
/* Undoes or redoes moves until `position` of them are played, or all if there are fewer. */
void bw_play_seek (BwPlay *play, guint position);
/* These undo and redo one action, such as the whole walk to a clicked cell. */
void bw_play_undo (BwPlay *play);
void bw_play_redo (BwPlay *play);
/* Returns the position just after the next push, or after the previous one. If there is no such
 * push, it returns the end or the start. */
guint bw_play_find_push (const BwPlay *play, gboolean forward);
/* Returns the moves played so far, for the caller to release with bw_solution_clear(). In reverse
 * mode, BW_ROLE_SOLUTION gives the forward moves that solve the current position instead. */
BwSolution bw_play_to_solution (const BwPlay *play, BwSolutionRole role);

/* The rest is only for implementations of BwPlayClass. */

/* Sets up a zeroed BwPlay. It calls `refresh`, so the kind's own fields must be ready. */
void bw_play_init (BwPlay *play, const BwPlayClass *klass, const BwLevel *level);
/* These set `news` to a copy of the text. The second also sets `refused`. */
void bw_play_tell (BwPlay *play, const char *news);
void bw_play_refuse (BwPlay *play, const char *reason);
/* Adds a track with no points, for the caller to fill. It belongs to the playtest. */
BwTrack *bw_play_add_track (BwPlay *play, guint8 piece, guint8 under);
/* Replaces `map` and `tally`, taking ownership of both, and clears `marks`. */
void bw_play_show (BwPlay *play, BwMap *map, char *tally);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwPlay, bw_play_free)
