/* A level of any kind, with all that is kept with it.
 *
 * A level is a value. To change one, copy it, call the setters on the copy, and then share that. */
#pragma once

#include "boxes/map.h"
#include "core/kind-class.h"
#include "core/solution.h"

enum
{
  BW_MAX_SETTINGS = 3
};

enum
{
  BW_RECORD_SOLVED = 1,
  BW_RECORD_RESERVED_SIZE = 14
};

/* What a .bxb file says of a level besides its cells. */
typedef struct
{
  gint32 moves, pushes;
  guint8 flags;
  guint8 reserved[BW_RECORD_RESERVED_SIZE];
} BwRecord;

struct BwLevel
{
  gatomicrefcount refs;
  guint id; /* stays through edits and moves */
  const BwKind *kind;
  BwMap *map;
  BwMap *locks;   /* of the map's size, with 1 where variants must keep the cell; NULL for none */
  BwPoint origin; /* how far growing and cutting have moved [0, 0], for a view to hold still */
  BwTexts texts;
  BwSolution *solutions;
  guint n_solutions;
  BwRecord record;
  gint64 settings[BW_MAX_SETTINGS]; /* as the kind lists them */
  BwMap *game;                      /* a game in progress, or NULL */
  gint64 game_score;
};

BwLevel *bw_level_new (const BwKind *kind, const BwMap *map);
BwLevel *bw_level_copy (const BwLevel *level);
/* A copy with an id of its own. */
BwLevel *bw_level_duplicate (const BwLevel *level);
BwLevel *bw_level_ref (const BwLevel *level);
void bw_level_unref (BwLevel *level);
/* Compares what files hold: all but the id and the origin. */
gboolean bw_level_equal (const BwLevel *a, const BwLevel *b);

gboolean bw_level_has_game (const BwLevel *level, const BwMap *map, gint64 score);
/* Whether the two pose the same puzzle, whatever their texts, locks and solutions. */
gboolean bw_level_same_design (const BwLevel *a, const BwLevel *b);
gboolean bw_level_same_locks (const BwLevel *a, const BwLevel *b);

/* Another design replays the solutions, and ends a game in progress and a file's solved flag. */
void bw_level_set_map (BwLevel *draft, const BwMap *map);
/* The same, for a map in which the old [0, 0] is at `shift`. The origin and the locks follow. */
void bw_level_set_shifted_map (BwLevel *draft, const BwMap *map, BwPoint shift);
/* `locks` has the map's size, or is NULL. */
void bw_level_set_locks (BwLevel *draft, const BwMap *locks);
gboolean bw_level_set_setting (BwLevel *draft, guint index, gint64 value, GError **error);
/* `map` may be NULL, for no game in progress. */
gboolean bw_level_set_game (BwLevel *draft, const BwMap *map, gint64 score, GError **error);
/* Replays a copy of `solution` and appends it. */
void bw_level_add_solution (BwLevel *draft, const BwSolution *solution);
void bw_level_remove_solution (BwLevel *draft, guint index);

typedef enum
{
  BW_BY_MOVES,
  BW_BY_PUSHES
} BwMeasure;

/* The shortest of those that solve, with the other measure breaking ties; or NULL. */
const BwSolution *bw_level_best_solution (const BwLevel *level, BwMeasure measure);
/* A playtester's game with the same moves does not count: it is not exported as the designer's. */
gboolean bw_level_has_solution (const BwLevel *level, const BwSolution *solution);
/* The record to write: with the best solution's figures, where there is one. */
BwRecord bw_level_current_record (const BwLevel *level);

static inline const char *
bw_level_title (const BwLevel *level)
{
  return bw_texts_get (&level->texts, BW_TEXT_TITLE);
}

static inline gboolean
bw_level_is_locked (const BwLevel *level, BwPoint at)
{
  return level->locks && bw_map_get (level->locks, at);
}

/* A new map, also for a level that has no locks. */
static inline BwMap *
bw_level_dup_locks (const BwLevel *level)
{
  return level->locks ? bw_map_copy (level->locks)
                      : bw_map_new (level->map->width, level->map->height);
}

static inline gboolean
bw_level_is_solved (const BwLevel *level)
{
  return bw_level_current_record (level).flags & BW_RECORD_SOLVED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwLevel, bw_level_unref)

static inline GPtrArray *
bw_levels_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) bw_level_unref);
}
