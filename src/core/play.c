#include "core/play.h"

/* The moves that one action made: from the index `start` up to, but not including, `end`. */
typedef struct
{
  guint start, end;
} Span;

void
bw_play_init (BwPlay *play, const BwPlayClass *klass, const BwLevel *level)
{
  play->klass = klass;
  play->level = bw_level_ref (level);
  play->spans = g_array_new (FALSE, FALSE, sizeof (Span));
  klass->refresh (play);
}

BwPlay *
bw_play_new (const BwLevel *level, gboolean reverse, GError **error)
{
  return (reverse && level->kind->play_reverse ? level->kind->play_reverse
                                               : level->kind->play) (level, error);
}

static void
forget_last_action (BwPlay *play)
{
  g_clear_pointer (&play->news, g_free);
  play->refused = FALSE;
  while (play->n_tracks > 0)
    g_array_unref (play->tracks[--play->n_tracks].points);
}

void
bw_play_free (BwPlay *play)
{
  play->klass->finalize (play);
  forget_last_action (play);
  bw_play_show (play, NULL, NULL);
  g_array_unref (play->spans);
  bw_level_unref (play->level);
  g_free (play);
}

void
bw_play_tell (BwPlay *play, const char *news)
{
  g_free (play->news);
  play->news = g_strdup (news);
}

void
bw_play_refuse (BwPlay *play, const char *reason)
{
  bw_play_tell (play, reason);
  play->refused = TRUE;
}

BwTrack *
bw_play_add_track (BwPlay *play, guint8 piece, guint8 under)
{
  g_assert (play->n_tracks < BW_MAX_TRACKS);

  play->tracks[play->n_tracks] = (BwTrack){ piece, under, bw_points_new () };
  return &play->tracks[play->n_tracks++];
}

void
bw_play_show (BwPlay *play, BwMap *map, char *tally)
{
  g_clear_pointer (&play->map, bw_map_unref);
  g_clear_pointer (&play->marks, g_free);
  g_free (play->tally);
  play->map = map;
  play->tally = tally;
}

/* Refreshes the playtest. If the action made new moves, this forgets the spans of the moves that
 * they replaced, and records a span for them if there are several. */
static void
finish_action (BwPlay *play)
{
  Span span = { .start = play->position };

  play->klass->refresh (play);
  span.end = play->position;
  if (span.end <= span.start)
    return;
  while (play->spans->len > 0
         && g_array_index (play->spans, Span, play->spans->len - 1).end > span.start)
    g_array_set_size (play->spans, play->spans->len - 1);
  if (span.end > span.start + 1)
    g_array_append_val (play->spans, span);
}

void
bw_play_arrow (BwPlay *play, BwDirection direction)
{
  forget_last_action (play);
  play->klass->arrow (play, direction);
  finish_action (play);
}

void
bw_play_click (BwPlay *play, BwPoint at)
{
  forget_last_action (play);
  play->klass->pick (play, at);
  finish_action (play);
}

void
bw_play_seek (BwPlay *play, guint position)
{
  forget_last_action (play);
  play->klass->seek (play, MIN (position, play->length));
  play->klass->refresh (play);
}

void
bw_play_grab (BwPlay *play, BwPoint at)
{
  if (!play->klass->grab)
    return;
  forget_last_action (play);
  play->klass->grab (play, at);
  play->klass->refresh (play);
}

void
bw_play_put_down (BwPlay *play)
{
  bw_play_seek (play, play->position);
}

void
bw_play_load (BwPlay *play, const char *lurd)
{
  forget_last_action (play);
  g_array_set_size (play->spans, 0);
  play->klass->load (play, lurd);
  play->klass->refresh (play);
}

/* The span of the action that made the move with this index. */
static Span
span_of (const BwPlay *play, guint move)
{
  for (guint i = 0; i < play->spans->len; i++)
    {
      Span span = g_array_index (play->spans, Span, i);

      if (span.start <= move && move < span.end)
        return span;
    }
  return (Span){ move, move + 1 };
}

void
bw_play_undo (BwPlay *play)
{
  bw_play_seek (play, play->position > 0 ? span_of (play, play->position - 1).start : 0);
}

void
bw_play_redo (BwPlay *play)
{
  bw_play_seek (play, span_of (play, play->position).end);
}

guint
bw_play_find_push (const BwPlay *play, gboolean forward)
{
  if (play->klass->find_push)
    return play->klass->find_push (play, forward);
  return forward ? MIN (play->position + 1, play->length) : MAX (play->position, 1) - 1;
}

BwSolution
bw_play_to_solution (const BwPlay *play, BwSolutionRole role)
{
  g_autofree char *lurd = role == BW_ROLE_POSITION ? play->klass->dup_moves (play, play->position)
                                                   : play->klass->dup_lurd (play);

  return bw_solution_make (role, NULL, lurd);
}
