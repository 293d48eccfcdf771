/* The board in the canvas: what its drawing and its input share. */
#pragma once

#include "app/canvas/motion.h"
#include "editor/editor.h"

typedef struct
{
  GtkWidget *widget;
  BwEditor *editor;
  BwViewport view;
  gboolean fitting;

  BwBoardLayer *layer;
  gboolean tiles_are_stale;
  BwMotion motion;

  gboolean is_dragging; /* a mouse button or a finger is using the tool */
  gboolean is_panning;
  gboolean cursor_is_hidden;   /* the keyboard's, from a click until the next key that moves it */
  double pointer_x, pointer_y; /* as last seen */
  int pinch_size;              /* of a cell, when the pinch began */
  double wheel;                /* a touchpad's scrolling, until it adds up to a notch of zoom */
} BwStage;

/* The shown map's place among the viewport's cells. */
BwRect bw_stage_board (const BwStage *self);
/* Where cells of the current level lie in the widget. */
BwRect bw_stage_locate (const BwStage *self, BwRect cells);
/* Keeps the whole board in view from now on, until the user zooms or pans. */
void bw_stage_fit (BwStage *self);
void bw_stage_pan (BwStage *self, double dx, double dy);
void bw_stage_zoom (BwStage *self, int size, double x, double y);

static inline BwRect
bw_stage_locate_cell (const BwStage *self, BwPoint at)
{
  return bw_stage_locate (self, (BwRect){ at.x, at.y, 1, 1 });
}
