/* A tool turns a gesture over cells into an edit. It keeps no state: the edit is made anew from the
 * whole gesture at each motion, so a preview is the result, and cancelling is forgetting. */
#pragma once

#include "core/edit.h"

typedef struct
{
  GArray *path; /* of BwPoint: each cell that the pointer crossed, with no gaps */
  BwBrush brush;
} BwGesture;

typedef struct
{
  const char *name;
  const char *label; /* to translate; it names the undo step too */
  void (*apply) (const BwGesture *gesture, BwEdit *edit);
} BwTool;

extern const BwTool bw_tool_pencil;

/* Appends the cells after `from` up to `to`. Each shares a side with the one before, so that a
 * wall drawn along them holds. */
void bw_append_line (GArray *cells, BwPoint from, BwPoint to);
