#include "app/model/overlay.h"

#include "app/model/live-verdict.h"

enum
{
  /* A cell gets this fraction of the time that a level does. */
  CELLS_A_LEVEL = 5
};

/* What the worker has found since the main thread last looked. */
typedef struct
{
  GArray *effects, *spares;
  BwAnswer *answer;
} News;

typedef struct
{
  BwMap *map;
  BwOverlayTopic topic;
  BwLimits limits;
  GMutex lock; /* for `news` */
  News news;
  guint open;
} Survey;

static News
news_make (void)
{
  return (News){ g_array_new (FALSE, FALSE, sizeof (BwEffect)),
                 g_array_new (FALSE, FALSE, sizeof (BwSpare)) };
}

static void
news_clear (News *news)
{
  g_array_unref (news->effects);
  g_array_unref (news->spares);
  g_clear_pointer (&news->answer, bw_answer_free);
}

static void
survey_free (gpointer data)
{
  Survey *survey = data;

  bw_map_unref (survey->map);
  news_clear (&survey->news);
  g_mutex_clear (&survey->lock);
  g_free (survey);
}

static void
post_effect (const BwEffect *effect, gpointer data)
{
  Survey *survey = data;

  g_mutex_lock (&survey->lock);
  g_array_append_vals (survey->news.effects, effect, 1);
  g_mutex_unlock (&survey->lock);
}

static void
post_spare (const BwSpare *spare, gpointer data)
{
  Survey *survey = data;

  g_mutex_lock (&survey->lock);
  g_array_append_vals (survey->news.spares, spare, 1);
  g_mutex_unlock (&survey->lock);
}

/* Any solution is shown until a shortest one is found. Returns whether one was. */
static gboolean
post_solutions (Survey *survey, BwSolveOptions options)
{
  for (options.aim = BW_AIM_ANY; options.aim <= BW_AIM_FEWEST_PUSHES; options.aim++)
    {
      g_autoptr (BwAnswer) answer = bw_solve (survey->map, &options);
      gboolean is_solved = answer->line != NULL;
      gboolean is_shortest = is_solved && answer->optimal;

      if (!is_solved && options.aim != BW_AIM_ANY)
        break;
      g_mutex_lock (&survey->lock);
      g_clear_pointer (&survey->news.answer, bw_answer_free);
      survey->news.answer = g_steal_pointer (&answer);
      g_mutex_unlock (&survey->lock);
      if (is_shortest || !is_solved)
        return is_shortest;
    }
  return FALSE;
}

static void
run (gpointer data, const atomic_bool *cancel)
{
  Survey *survey = data;
  const BwOverlayTopic *topic = &survey->topic;
  BwSolveOptions options = bw_limits_to_options (survey->limits, cancel);

  options.threads = g_get_num_processors ();

  BwSolveOptions each = options;

  each.seconds /= CELLS_A_LEVEL;
  if (topic->mode == BW_OVERLAY_WHAT_IF)
    g_array_unref (bw_what_if (
        survey->map, &(BwQuery){ topic->edit, topic->piece, post_effect, survey }, &each));
  else if (post_solutions (survey, options))
    g_array_unref (bw_find_spare (survey->map, &each, post_spare, survey, &survey->open));
}

static void
learn_effect (BwOverlay *self, const BwEffect *effect)
{
  if (!bw_map_contains (self->level->map, effect->cell))
    {
      self->verdict = effect->verdict;
      self->pushes = effect->pushes;
      self->optimal = effect->verdict == BW_VERDICT_SOLVABLE;
      return;
    }

  BwNote *note = &self->notes[bw_map_index (self->level->map, effect->cell)];

  if (effect->verdict != BW_VERDICT_SOLVABLE)
    *note =
        (BwNote){ effect->verdict == BW_VERDICT_UNKNOWN ? BW_NOTE_UNKNOWN : BW_NOTE_UNSOLVABLE };
  else if (self->optimal)
    *note = (BwNote){ BW_NOTE_CHANGE, (int) effect->pushes - (int) self->pushes, effect->strands };
  else
    *note = (BwNote){ BW_NOTE_PUSHES, (int) effect->pushes, effect->strands };
}

static void
learn_answer (BwOverlay *self, const BwAnswer *answer)
{
  self->verdict = answer->verdict;
  self->pushes = answer->pushes;
  self->optimal = answer->optimal;
  g_clear_pointer (&self->usage, bw_usage_free);
  if (answer->line)
    self->usage = bw_usage_new (self->level->map, answer->line);
}

static void
tell (gpointer owner)
{
  const BwOverlay *self = owner;

  bw_editor_changed (self->editor, BW_CHANGE_ASSISTANT);
}

/* Returns whether there was any. */
static gboolean
take_news (BwOverlay *self, Survey *survey)
{
  g_mutex_lock (&survey->lock);

  News news = survey->news;

  survey->news = news_make ();
  g_mutex_unlock (&survey->lock);

  gboolean any = news.answer || news.effects->len > 0 || news.spares->len > 0;

  if (news.answer)
    learn_answer (self, news.answer);
  for (guint i = 0; i < news.effects->len; i++)
    learn_effect (self, &g_array_index (news.effects, BwEffect, i));
  for (guint i = 0; i < news.spares->len; i++)
    {
      BwSpare spare = g_array_index (news.spares, BwSpare, i);

      self->notes[bw_map_index (survey->map, spare.cell)].kind =
          spare.kind == BW_SPARE_FLOOR ? BW_NOTE_SPARE_FLOOR : BW_NOTE_SPARE_BOX;
    }
  news_clear (&news);
  return any;
}

static void
collect (gpointer owner, gpointer data)
{
  if (take_news (owner, data))
    tell (owner);
}

static void
on_done (gpointer owner, gpointer data)
{
  BwOverlay *self = owner;
  Survey *survey = data;

  take_news (self, survey);
  self->open = survey->open;
  tell (self);
}

static void
forget (BwOverlay *self)
{
  bw_work_cancel (&self->work);
  g_clear_pointer (&self->level, bw_level_unref);
  g_clear_pointer (&self->usage, bw_usage_free);
  g_free (self->notes);
  *self = (BwOverlay){ self->editor, self->mode };
}

static void
start (BwOverlay *self, const BwLevel *level, BwOverlayTopic topic)
{
  static const BwWorkClass klass = { run, on_done, tell, survey_free, collect };
  const GArray *path = self->editor->gesture.path;
  Survey *survey = g_new (Survey, 1);

  *survey =
      (Survey){ bw_map_ref (level->map), topic, self->editor->live->limits, .news = news_make () };
  g_mutex_init (&survey->lock);
  self->level = bw_level_ref (level);
  self->topic = topic;
  self->notes = g_new0 (BwNote, bw_map_area (level->map));
  bw_work_start (&self->work, &klass, self, survey,
                 path && path->len > 1 ? BW_REST_MILLISECONDS : 0);
}

/* Returns the level that the editor's pen or tool raises `topic` for, or NULL. */
static const BwLevel *
find_topic (const BwOverlay *self, BwOverlayTopic *topic)
{
  const BwEditor *editor = self->editor;
  const BwGesture *gesture = &editor->gesture;

  *topic = (BwOverlayTopic){ self->mode };
  if (self->mode == BW_OVERLAY_NONE || editor->play || !editor->shown->kind->needs_solver)
    return NULL;
  if (self->mode == BW_OVERLAY_USAGE)
    return editor->shown;
  if (editor->tool != &bw_tool_move)
    {
      topic->edit = editor->pen == BW_WALL ? BW_WHAT_IF_WALL : BW_WHAT_IF_LAND;
      return editor->tool->paints && (editor->pen == BW_WALL || editor->pen == BW_LAND)
                 ? editor->shown
                 : NULL;
    }

  /* While a piece is carried, the topic stays about the map that it was taken from. */
  gboolean carries = gesture->path && gesture->tool == &bw_tool_move;
  const BwLevel *level = carries ? editor->level : editor->shown;

  topic->piece = carries ? bw_gesture_start (gesture) : editor->cursor;

  BwBlock cell = bw_map_get (level->map, topic->piece);

  topic->edit = bw_block_is_box (cell)   ? BW_WHAT_IF_BOX
                : bw_block_is_man (cell) ? BW_WHAT_IF_MAN
                                         : BW_WHAT_IF_SLOT;
  return bw_block_is_piece (cell) || cell == BW_SLOT ? level : NULL;
}

static gboolean
is_asked (const BwOverlay *self, const BwLevel *level, BwOverlayTopic topic)
{
  if (!level || !self->level)
    return level == self->level;
  return topic.mode == self->topic.mode && topic.edit == self->topic.edit
         && bw_point_equal (topic.piece, self->topic.piece)
         && bw_point_equal (level->origin, self->level->origin)
         && bw_level_same_design (level, self->level);
}

gboolean
bw_overlay_follow (BwOverlay *self)
{
  BwOverlayTopic topic;
  const BwLevel *level = find_topic (self, &topic);

  if (is_asked (self, level, topic))
    return FALSE;
  forget (self);
  if (level)
    start (self, level, topic);
  return TRUE;
}

void
bw_overlay_stop (BwOverlay *self)
{
  self->stopped |= self->work != NULL;
  bw_work_cancel (&self->work);
}

void
bw_overlay_resume (BwOverlay *self)
{
  if (self->stopped)
    forget (self);
}

void
bw_overlay_set_mode (BwOverlay *self, BwOverlayMode mode)
{
  self->mode = mode;
  tell (self);
}

BwOverlay *
bw_overlay_new (BwEditor *editor)
{
  BwOverlay *self = g_new0 (BwOverlay, 1);

  self->editor = editor;
  return self;
}

void
bw_overlay_free (BwOverlay *self)
{
  forget (self);
  g_free (self);
}
