/* A playtest of a level of any kind. It has its own copy of the position: the design never changes.
 */
#pragma once

#include "core/level.h"

/* The way of one piece through the last action, for animation. */
typedef struct
{
  guint8 piece;
  guint8 under;   /* what its last cell shows until it arrives */
  GArray *points; /* of BwPoint, one for each beat; all tracks have the same number */
} BwTrack;

enum
{
  BW_MAX_TRACKS = 2
};

typedef struct
{
  gboolean has_cursor; /* the arrows move a cursor, not a piece */
  void (*finalize) (BwPlay *play);
  void (*arrow) (BwPlay *play, BwDirection direction);
  void (*pick) (BwPlay *play, BwPoint at);
  /* Picks up the piece that a drag starts on; NULL if pieces are not carried. */
  void (*grab) (BwPlay *play, BwPoint at);
  /* Starts from the design, with as much of `line` as is legal ready to redo. */
  void (*load) (BwPlay *play, const char *lurd);
  /* Goes to a position in the line of moves. */
  void (*seek) (BwPlay *play, guint position);
  /* Brings the fields of BwPlay up to date after an action. */
  void (*refresh) (BwPlay *play);
  /* The position after the next or the previous push; NULL if every move counts as one. */
  guint (*find_push) (const BwPlay *play, gboolean forward);
  /* For a new playtest: returns `line`, which was played on the map `old` before an edit, changed
   * to allow for a start that has moved. The [0, 0] of `old` lies at `shift`. `*position` is a
   * place in the line, and is kept up. May be NULL. */
  char *(*rejoin) (const BwPlay *play, const BwMap *old, BwPoint shift, const char *lurd,
                   guint *position);
  /* The first `count` moves, as `load` takes them. */
  char *(*dup_moves) (const BwPlay *play, guint count);
  /* The moves up to the current position; in reverse, those that solve it. */
  char *(*dup_lurd) (const BwPlay *play);
} BwPlayClass;

struct BwPlay
{
  const BwPlayClass *klass;
  BwLevel *level;

  BwMap *map;
  guint position, length; /* in the line of moves */
  BwPoint focus;          /* where the player is: to keep in view */
  BwDirection facing;     /* of the piece there; BW_N_DIRECTIONS for none */
  gboolean won;
  const char *ending;  /* a sentence, once the game is over */
  const char *warning; /* a sentence, while the game is known to be lost */
  const char *prompt;  /* what the player can do now, or NULL */
  gboolean reverse;    /* it began at the solved position */
  char *tally;
  gint64 score;
  gboolean resumed; /* from a game in progress, so the line does not start at the design */
  guint8 *marks;    /* BwMark bits for each cell, or NULL */
  guint8 carried;   /* the piece that was picked up, or 0 */

  /* Of the last action. */
  char *news;
  gboolean refused;
  BwTrack tracks[BW_MAX_TRACKS];
  guint n_tracks;

  GArray *spans; /* actions of several moves, for undo to take a whole walk back */
};

/* `reverse` has no effect on a kind of level that cannot be played backwards. */
BwPlay *bw_play_new (const BwLevel *level, gboolean reverse, GError **error);
void bw_play_free (BwPlay *play);

void bw_play_arrow (BwPlay *play, BwDirection direction);
/* A click on a cell. */
void bw_play_pick (BwPlay *play, BwPoint at);
void bw_play_grab (BwPlay *play, BwPoint at);
void bw_play_put_down (BwPlay *play);
void bw_play_load (BwPlay *play, const char *lurd);
void bw_play_seek (BwPlay *play, guint position);
void bw_play_undo (BwPlay *play);
void bw_play_redo (BwPlay *play);
guint bw_play_find_push (const BwPlay *play, gboolean forward);
/* As a position, it has the moves so far; as a solution of a reverse game, the way back. */
BwSolution bw_play_to_solution (const BwPlay *play, BwRole role);

/* For the kinds of play. */
void bw_play_init (BwPlay *play, const BwPlayClass *klass, const BwLevel *level);
void bw_play_tell (BwPlay *play, const char *news);
void bw_play_refuse (BwPlay *play, const char *reason);
BwTrack *bw_play_add_track (BwPlay *play, guint8 piece, guint8 under);
/* Takes `map` and `tally`. */
void bw_play_show (BwPlay *play, BwMap *map, char *tally);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwPlay, bw_play_free)
