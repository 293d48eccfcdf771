#include "editor/interactions/kept-games.h"

struct BwKeptGames
{
  GHashTable *forward, *reverse; /* from a level's id to its BwAttempts */
};

static void
attempts_free (BwAttempts *attempts)
{
  g_ptr_array_unref (attempts->plays);
  g_free (attempts);
}

BwKeptGames *
bw_kept_games_new (void)
{
  BwKeptGames self = { g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) attempts_free),
                       g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) attempts_free) };

  return g_memdup2 (&self, sizeof self);
}

void
bw_kept_games_free (BwKeptGames *self)
{
  g_hash_table_unref (self->forward);
  g_hash_table_unref (self->reverse);
  g_free (self);
}

BwAttempts *
bw_kept_games_get (BwKeptGames *self, const BwLevel *level, gboolean reverse)
{
  GHashTable *table = reverse ? self->reverse : self->forward;
  BwAttempts *attempts = g_hash_table_lookup (table, GUINT_TO_POINTER (level->id));

  if (attempts)
    return attempts;
  attempts = g_new0 (BwAttempts, 1);
  attempts->plays = g_ptr_array_new_with_free_func ((GDestroyNotify) bw_play_free);
  g_hash_table_insert (table, GUINT_TO_POINTER (level->id), attempts);
  return attempts;
}

/* NULL if the level has that game already, or keeps none. */
static BwLevel *
store_game (const BwLevel *level, const BwPlay *play)
{
  if (!play || !level->kind->check_game || !bw_level_same_design (level, play->level))
    return NULL;

  const BwMap *game = !play->won && (play->resumed || play->position > 0) ? play->map : NULL;
  g_autoptr (BwLevel) next = bw_level_copy (level);

  return !bw_level_has_game (level, game, play->score)
                 && bw_level_set_game (next, game, play->score, NULL)
             ? g_steal_pointer (&next)
             : NULL;
}

BwCollection *
bw_kept_games_store (const BwKeptGames *self, const BwCollection *collection)
{
  BwCollection *next = NULL;

  for (guint i = 0; g_hash_table_size (self->forward) > 0 && i < bw_collection_size (collection);
       i++)
    {
      const BwLevel *level = bw_collection_get (collection, i);
      const BwAttempts *attempts =
          g_hash_table_lookup (self->forward, GUINT_TO_POINTER (level->id));
      g_autoptr (BwLevel) stored =
          attempts ? store_game (level, bw_attempts_current (attempts)) : NULL;
      g_autoptr (BwCollection) before = stored ? next : NULL;

      if (stored)
        next = bw_collection_replace (before ? before : collection, i, stored);
    }
  return next;
}

BwPlay *
bw_attempts_current (const BwAttempts *self)
{
  return self->plays->len > 0 ? self->plays->pdata[self->current] : NULL;
}

void
bw_attempts_add (BwAttempts *self, BwPlay *play)
{
  guint index = 0;

  if (g_ptr_array_find (self->plays, play, &index))
    g_ptr_array_steal_index (self->plays, index);
  self->current = self->plays->len;
  g_ptr_array_add (self->plays, play);
}
