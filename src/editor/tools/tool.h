/* A tool turns a gesture over cells into an edit. It keeps no state: at each motion the edit is
 * made anew from the whole gesture. So the preview is exactly the result, and cancelling only has
 * to drop it. */
#pragma once

#include "core/edit.h"

typedef struct BwTool BwTool;

/* What a tool can change besides the level. */
typedef struct
{
  guint8 pen;
  BwRect selection; /* of width 0 if there is none */
} BwToolState;

typedef struct
{
  GArray *path; /* of BwPoint: each cell that the pointer crossed, with no gaps */
  BwBrush brush;
  const BwTool *tool;
  BwToolState before;
} BwGesture;

struct BwTool
{
  const char *name;
  const char *label;     /* to translate; it names the undo step too */
  gboolean paints;       /* with the pen; the right button then erases */
  gboolean has_two_ends; /* with the keys, one press starts it and another ends it */
  /* `apply` makes the edit, and `choose` sets the pen or the selection. Either may be NULL. */
  void (*apply) (const BwGesture *gesture, BwEdit *edit);
  void (*choose) (const BwGesture *gesture, const BwMap *map, BwToolState *choice);
};

extern const BwTool bw_tool_pencil, bw_tool_line, bw_tool_rectangle, bw_tool_room, bw_tool_fill,
    bw_tool_picker, bw_tool_move, bw_tool_select;

/* Ends with NULL. */
extern const BwTool *const bw_tools[];

static inline BwPoint
bw_gesture_start (const BwGesture *gesture)
{
  return bw_points_get (gesture->path, 0);
}

static inline BwPoint
bw_gesture_end (const BwGesture *gesture)
{
  return bw_points_get (gesture->path, gesture->path->len - 1);
}

/* The rectangle that has the two ends as corners. */
static inline BwRect
bw_gesture_span (const BwGesture *gesture)
{
  return bw_rect_include (bw_rect_include ((BwRect){ 0 }, bw_gesture_start (gesture)),
                          bw_gesture_end (gesture));
}

/* The cells of a rectangle, in rows from one corner to the opposite one. */
GArray *bw_cells_between (BwPoint from, BwPoint to);

/* Appends the cells after `from` up to `to`. Each shares a side with the one before, so that a
 * wall drawn along them holds. */
void bw_append_line (GArray *cells, BwPoint from, BwPoint to);
