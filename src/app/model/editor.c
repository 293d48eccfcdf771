#include "app/model/editor.h"

#include <glib/gi18n.h>

#include "app/model/editor-paint.h"
#include "app/model/editor-play.h"
#include "app/model/editor-selection.h"
#include "app/model/editor-timeline.h"
#include "app/model/overlay.h"
#include "app/model/proposals.h"
#include "app/model/prospect.h"

enum
{
  CHANGED,
  NOTICE,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (BwEditor, bw_editor, G_TYPE_OBJECT)

void
bw_editor_changed (BwEditor *self, BwChange changes)
{
  /* Before any widget hears of a new map, the verdict of the old one has gone. */
  if (changes & (BW_CHANGE_LEVEL | BW_CHANGE_BOARD | BW_CHANGE_VERDICT))
    {
      bw_live_verdict_follow (self->live);
      bw_prospect_follow (self->prospect, (changes & (BW_CHANGE_MOVE | BW_CHANGE_MODE)) != 0);
      changes |= BW_CHANGE_VERDICT;
    }
  if (bw_overlay_follow (self->overlay))
    changes |= BW_CHANGE_ASSISTANT;
  if (bw_proposals_follow (self->proposals))
    changes |= BW_CHANGE_ASSISTANT;
  g_signal_emit (self, signals[CHANGED], 0, changes);
}

void
bw_editor_notice (BwEditor *self, const char *text)
{
  g_signal_emit (self, signals[NOTICE], 0, text);
}

const BwCollection *
bw_editor_collection (BwEditor *self)
{
  return bw_document_snapshot (self->document);
}

const BwMap *
bw_editor_map (BwEditor *self)
{
  return self->play ? self->play->map : self->shown->map;
}

char *
bw_editor_describe_cell (BwEditor *self, BwPoint at)
{
  const BwMap *map = bw_editor_map (self);
  BwPoint shown = bw_point_add (at, bw_point_subtract (self->level->origin, self->shown->origin));
  g_autofree char *label = bw_map_contains (map, shown)
                               ? self->level->kind->pen_label (bw_map_get (map, shown))
                               : g_strdup (_("Past the edge"));

  return g_strdup_printf ("[%d, %d] %s", shown.x, shown.y, label);
}

static BwChange
set_shown (BwEditor *self, const BwLevel *level)
{
  if (level == self->shown)
    return 0;

  g_autoptr (BwLevel) old = self->shown;

  self->shown = bw_level_ref (level);
  if (old && old->id == level->id && bw_level_same_design (old, level))
    return 0;
  g_clear_pointer (&self->report, bw_report_free);
  g_clear_pointer (&self->faults, g_array_unref);
  self->report = level->kind->check (level);
  return BW_CHANGE_BOARD;
}

void
bw_editor_preview (BwEditor *self, const BwLevel *level)
{
  BwChange changes = set_shown (self, level);

  if (changes)
    bw_editor_changed (self, changes);
}

/* Painting reaches one cell past the edge, so the cursor does too. */
static BwPoint
clamp_cursor (BwEditor *self, BwPoint at)
{
  return bw_rect_clamp (bw_rect_grow (bw_map_bounds (self->level->map), self->play ? 0 : 1), at);
}

static BwChange
set_level (BwEditor *self, guint index)
{
  self->index = MIN (index, bw_collection_size (bw_editor_collection (self)) - 1);

  const BwLevel *level = bw_collection_get (bw_editor_collection (self), self->index);

  g_clear_pointer (&self->gesture.path, g_array_unref);
  g_clear_pointer (&self->floating, bw_map_unref);
  self->selection = (BwRect){ 0 };
  if (level == self->level)
    return set_shown (self, level);

  g_autoptr (BwLevel) old = self->level;
  BwChange changes = BW_CHANGE_LEVEL | BW_CHANGE_PEN;

  self->level = bw_level_ref (level);
  if (old && old->id == level->id)
    {
      BwPoint shift = bw_point_subtract (old->origin, level->origin);

      self->cursor = clamp_cursor (self, bw_point_add (self->cursor, shift));
      self->pointer = bw_point_add (self->pointer, shift);
    }
  else
    {
      self->cursor = (BwPoint){ 0, 0 };
      self->has_pointer = FALSE;
      changes |= BW_CHANGE_SWITCH;
    }
  if (!old || old->kind != level->kind || self->pen >= level->kind->count_pens (level))
    self->pen = level->kind->first_pen;
  return changes | set_shown (self, level) | bw_editor_follow_level (self);
}

static void
set_picked (BwEditor *self, GArray *indices)
{
  g_clear_pointer (&self->picked, g_array_unref);
  self->picked = indices;
}

static void
go_to (BwEditor *self, guint index, BwChange changes)
{
  changes |= set_level (self, index);
  set_picked (self, bw_indices_new (self->index, 1));
  bw_editor_changed (self, changes | BW_CHANGE_PICKED);
}

void
bw_editor_go_to (BwEditor *self, guint index)
{
  go_to (self, index, 0);
}

void
bw_editor_pick_levels (BwEditor *self, const GArray *indices, guint current)
{
  GArray *picked = g_array_copy ((GArray *) indices);

  bw_editor_drop (self);
  set_picked (self, picked);
  bw_editor_changed (self, set_level (self, current) | BW_CHANGE_PICKED);
}

static void
on_document_changed (BwEditor *self, guint show)
{
  go_to (self, show, BW_CHANGE_COLLECTION);
}

void
bw_editor_show_faults (BwEditor *self, GArray *cells)
{
  g_autoptr (GArray) old = self->faults;

  self->faults = cells ? g_array_ref (cells) : NULL;
  if (cells && cells->len > 0)
    self->cursor = bw_points_get (cells, 0);
  bw_editor_changed (self, BW_CHANGE_BOARD | (cells ? BW_CHANGE_CURSOR : 0));
}

void
bw_editor_set_pointer (BwEditor *self, const BwPoint *at)
{
  if (at ? self->has_pointer && bw_point_equal (*at, self->pointer) : !self->has_pointer)
    return;
  self->has_pointer = at != NULL;
  if (at)
    self->pointer = *at;
  bw_editor_changed (self, BW_CHANGE_POINTER);
}

void
bw_editor_set_cursor (BwEditor *self, BwPoint at)
{
  self->cursor = clamp_cursor (self, at);
  self->has_pointer = FALSE;
  bw_editor_changed (self, BW_CHANGE_CURSOR | BW_CHANGE_POINTER);
}

static guint
history_position (BwEditor *self)
{
  return bw_history_position (bw_document_history (self->document));
}

gboolean
bw_editor_can_undo (BwEditor *self)
{
  return self->play ? self->play->position > 0
                    : self->floating || self->proposals->preview || history_position (self) > 0;
}

gboolean
bw_editor_can_redo (BwEditor *self)
{
  if (self->play)
    return self->play->position < self->play->length;
  return history_position (self) + 1 < bw_history_length (bw_document_history (self->document));
}

void
bw_editor_undo (BwEditor *self)
{
  if (self->play)
    bw_editor_play_do (self, bw_play_undo);
  else if (!bw_editor_cancel (self) && bw_editor_can_undo (self))
    bw_document_jump (self->document, history_position (self) - 1);
}

void
bw_editor_redo (BwEditor *self)
{
  if (self->play)
    bw_editor_play_do (self, bw_play_redo);
  else
    bw_document_jump (self->document, history_position (self) + 1);
}

void
bw_editor_commit (BwEditor *self, const BwCollection *next, const char *name, guint show,
                  const char *run)
{
  bw_document_commit (self->document,
                      &(BwStep){ (BwCollection *) next, (char *) name, self->index, show }, run);
}

void
bw_editor_commit_level (BwEditor *self, const BwLevel *next, const char *name, const char *run)
{
  if (next == self->level)
    {
      bw_editor_preview (self, next);
      return;
    }

  g_autoptr (BwCollection) collection =
      bw_collection_replace (bw_editor_collection (self), self->index, next);

  bw_editor_commit (self, collection, name, self->index, run);
}

BwEditor *
bw_editor_new (BwDocument *document)
{
  BwEditor *self = g_object_new (BW_TYPE_EDITOR, NULL);

  self->document = g_object_ref (document);
  self->tool = self->paint_tool = &bw_tool_pencil;
  self->speed = BW_DEFAULT_SPEED;
  self->live = bw_live_verdict_new (self);
  self->prospect = bw_prospect_new (self);
  self->overlay = bw_overlay_new (self);
  self->proposals = bw_proposals_new (self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  bw_editor_go_to (self, 0);
  return self;
}

static void
finalize (GObject *object)
{
  BwEditor *self = BW_EDITOR (object);

  bw_proposals_free (self->proposals);
  bw_overlay_free (self->overlay);
  bw_prospect_free (self->prospect);
  bw_live_verdict_free (self->live);
  g_clear_handle_id (&self->playback, g_source_remove);
  g_clear_pointer (&self->play, bw_play_free);
  g_clear_pointer (&self->left_play, bw_play_free);
  g_clear_pointer (&self->gesture.path, g_array_unref);
  g_clear_pointer (&self->floating, bw_map_unref);
  g_clear_pointer (&self->faults, g_array_unref);
  bw_report_free (self->report);
  bw_level_unref (self->shown);
  bw_level_unref (self->level);
  g_array_unref (self->picked);
  g_object_unref (self->document);
  G_OBJECT_CLASS (bw_editor_parent_class)->finalize (object);
}

static void
bw_editor_class_init (BwEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  signals[CHANGED] = g_signal_new ("changed", BW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[NOTICE] = g_signal_new ("notice", BW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
bw_editor_init (BwEditor *self)
{
}
