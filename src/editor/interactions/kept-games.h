/* The games that were played on a document's levels, forward and in reverse, for as long as it is
 * open. Restarting, or loading a solution, begins another attempt and keeps the last one here. */
#pragma once

#include "core/collection.h"
#include "core/play.h"

/* The attempts at one level in one direction. */
typedef struct
{
  GPtrArray *plays; /* of BwPlay, oldest first; each is of the design that it was played on */
  guint current;    /* the one to come back to, if there are any */
} BwAttempts;

typedef struct BwKeptGames BwKeptGames;

BwKeptGames *bw_kept_games_new (void);
void bw_kept_games_free (BwKeptGames *self);
/* They live as long as `self`, and are empty at first. */
BwAttempts *bw_kept_games_get (BwKeptGames *self, const BwLevel *level, gboolean reverse);
/* Returns `collection` with each merge board's game in progress as it was last played, or NULL if
 * that changes nothing. */
BwCollection *bw_kept_games_store (const BwKeptGames *self, const BwCollection *collection);

/* NULL if there is none. */
BwPlay *bw_attempts_current (const BwAttempts *self);
/* Makes `play` the newest attempt and the current one. It takes `play`, unless it has it already.
 */
void bw_attempts_add (BwAttempts *self, BwPlay *play);
