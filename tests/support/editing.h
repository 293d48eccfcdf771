/* An editor with no window, for the tests of the model and the tools. */
#pragma once

#include "app/model/editor-levels.h"
#include "app/model/editor-paint.h"
#include "app/model/editor-play.h"
#include "app/model/editor-solutions.h"
#include "support/support.h"

static inline BwEditor *
editor_on (const BwLevel *level)
{
  g_autoptr (BwCollection) collection = bw_collection_new_single (level);
  g_autoptr (BwDocument) document = bw_document_new (collection);

  return bw_editor_new (document);
}

static inline BwEditor *
editor_from (const char *rows)
{
  g_autoptr (BwLevel) level = level_from (rows);

  return editor_on (level);
}

static inline void
gesture (BwEditor *editor, BwPoint from, BwPoint to)
{
  bw_editor_press (editor, from, BW_BRUSH_PAINT);
  bw_editor_drag (editor, to);
  bw_editor_release (editor);
}

static inline void
play_keys (BwEditor *editor, const char *moves)
{
  for (const char *move = moves; *move; move++)
    bw_editor_arrow (editor, bw_direction_from_letter (*move));
}

static inline guint
count_steps (BwEditor *editor)
{
  return bw_history_position (bw_document_history (editor->document));
}
