/* What the canvas draws: the board, moving pieces, the pen's preview and the cursor. */
#include "app/canvas/canvas-private.h"
#include "app/look.h"
#include "app/model/editor-paint.h"
#include "app/model/editor-selection.h"
#include "app/model/prospect.h"

static void
mark_cells (const BwMap *map, BwTile *tiles, const GArray *cells, BwMark mark)
{
  for (guint i = 0; cells && i < cells->len; i++)
    if (bw_map_contains (map, bw_points_get (cells, i)))
      tiles[bw_map_index (map, bw_points_get (cells, i))] |= mark << BW_TILE_MARKS_SHIFT;
}

static BwTile *
find_tiles (BwCanvas *self, const BwArt *art)
{
  const BwEditor *editor = self->editor;
  const BwMap *map = bw_editor_map (self->editor);
  BwTile *tiles = bw_art_dup_tiles (art, map);
  const guint8 *marks = editor->play ? editor->play->marks : editor->report->marks;
  BwTile wanted = ~editor->hidden_marks;
  int count = bw_map_area (map);

  for (int i = 0; self->grid && !editor->play && i < count; i++)
    tiles[i] |= BW_TILE_GRID;
  for (int i = 0; marks && i < count; i++)
    tiles[i] |= (marks[i] & wanted) << BW_TILE_MARKS_SHIFT;
  mark_cells (map, tiles, editor->faults, BW_MARK_FAULT);
  bw_motion_lift (&self->motion, map, tiles);
  return tiles;
}

static void
draw_frame (GtkSnapshot *snapshot, BwRect place, float width, GdkRGBA colour)
{
  graphene_rect_t bounds = bw_rect_to_graphene (place);
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &bounds, 2);
  gtk_snapshot_append_border (snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ colour, colour, colour, colour });
}

static void
draw_pen_preview (BwCanvas *self, GtkSnapshot *snapshot, const BwTheme *theme)
{
  BwEditor *editor = self->editor;
  guint8 cell = editor->play ? editor->play->carried : 0;

  if (!editor->has_pointer || !(cell || bw_editor_preview_pen (editor, editor->pointer, &cell)))
    return;

  BwRect place = bw_canvas_locate (self, editor->pointer);
  graphene_rect_t bounds = bw_rect_to_graphene (place);

  gtk_snapshot_push_opacity (snapshot, 0.6);
  bw_board_layer_snapshot_tile (self->layer, snapshot, cell | (editor->play ? BW_TILE_SPRITE : 0),
                                &bounds);
  gtk_snapshot_pop (snapshot);
  draw_frame (snapshot, place, 1, bw_rgba (theme->accent, 1));
}

/* Two colours, so that it shows on any tile. */
static void
draw_cursor (BwCanvas *self, GtkSnapshot *snapshot, const BwTheme *theme)
{
  const BwPlay *play = self->editor->play;
  BwRect place = bw_canvas_locate (self, play ? play->focus : self->editor->cursor);

  if ((play && !play->klass->has_cursor) || self->cursor_is_hidden || self->editor->floating
      || !gtk_widget_is_focus (GTK_WIDGET (self)))
    return;
  draw_frame (snapshot, bw_rect_grow (place, 2), 5, bw_rgba (theme->backdrop, 1));
  draw_frame (snapshot, bw_rect_grow (place, 1), 3, bw_rgba (theme->accent, 1));
}

static BwRect
locate_cells (BwCanvas *self, BwRect cells)
{
  return bw_viewport_place (&self->view, bw_rect_move (cells, self->editor->level->origin));
}

static void
draw_patch (GtkSnapshot *snapshot, BwRect place, GdkRGBA colour)
{
  graphene_rect_t bounds = bw_rect_to_graphene (place);

  gtk_snapshot_append_color (snapshot, &colour, &bounds);
}

static void
draw_selection (BwCanvas *self, GtkSnapshot *snapshot, const BwTheme *theme)
{
  if (!bw_editor_has_selection (self->editor))
    return;

  BwRect place = locate_cells (self, self->editor->selection);

  draw_patch (snapshot, place, bw_rgba (theme->accent, self->editor->floating ? 0.35F : 0.15F));
  draw_frame (snapshot, bw_rect_grow (place, 2), 4, bw_rgba (theme->backdrop, 1));
  draw_frame (snapshot, bw_rect_grow (place, 1), 2, bw_rgba (theme->accent, 1));
}

/* A mirror is a line across the board; a turn is a small cross on its centre. */
static void
draw_axes (BwCanvas *self, GtkSnapshot *snapshot, const BwTheme *theme)
{
  BwSymmetry symmetry = self->editor->symmetry;
  const BwMap *map = self->editor->level->map;

  if (symmetry == BW_SYMMETRY_NONE || self->editor->play)
    return;

  int size = self->view.size;
  BwRect board = locate_cells (self, bw_map_bounds (map));
  BwPoint halves = bw_symmetry_centre (symmetry, map);
  BwRect centre = { board.x + halves.x * size / 2, board.y + halves.y * size / 2, 0, 0 };
  gboolean turns = symmetry == BW_SYMMETRY_HALF_TURN || symmetry == BW_SYMMETRY_QUARTER_TURN;
  BwRect reach = bw_rect_grow (turns ? centre : board, size / 2);
  GdkRGBA colour = bw_rgba (theme->accent, 0.9F);

  if (symmetry != BW_SYMMETRY_TOP_BOTTOM)
    draw_patch (snapshot, (BwRect){ centre.x - 1, reach.y, 2, reach.height }, colour);
  if (symmetry != BW_SYMMETRY_LEFT_RIGHT)
    draw_patch (snapshot, (BwRect){ reach.x, centre.y - 1, reach.width, 2 }, colour);
  if (symmetry == BW_SYMMETRY_QUARTER_TURN)
    draw_frame (snapshot, bw_rect_grow (centre, size / 4), 2, colour);
}

/* A frame on the box, and an arrow that leads out of it. */
static void
draw_hint (BwCanvas *self, GtkSnapshot *snapshot, const BwTheme *theme)
{
  static const BwPoint outline[] = { { 8, -2 }, { 15, -2 }, { 15, -6 }, { 23, 0 },
                                     { 15, 6 }, { 15, 2 },  { 8, 2 } };
  const double units_a_cell = 20;
  const BwPush *hint = bw_prospect_hint (self->editor->prospect);

  if (!hint)
    return;

  BwRect place = bw_canvas_locate (self, hint->box);
  graphene_rect_t bounds = bw_rect_to_graphene (bw_rect_grow (place, place.width));
  GdkRGBA accent = bw_rgba (theme->accent, 1);
  GdkRGBA backdrop = bw_rgba (theme->backdrop, 1);

  draw_frame (snapshot, bw_rect_grow (place, 2), 5, backdrop);
  draw_frame (snapshot, bw_rect_grow (place, 1), 3, accent);

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &bounds);

  cairo_translate (cr, place.x + place.width / 2.0, place.y + place.height / 2.0);
  cairo_scale (cr, place.width / units_a_cell, place.width / units_a_cell);
  cairo_rotate (cr, ((int) hint->direction - BW_RIGHT) * G_PI_2);
  for (gsize i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i].x, outline[i].y);
  cairo_close_path (cr);
  cairo_set_line_width (cr, 1.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  gdk_cairo_set_source_rgba (cr, &backdrop);
  cairo_stroke_preserve (cr);
  gdk_cairo_set_source_rgba (cr, &accent);
  cairo_fill (cr);
  cairo_destroy (cr);
}

void
bw_canvas_draw (GtkWidget *widget, GtkSnapshot *snapshot)
{
  BwCanvas *self = BW_CANVAS (widget);
  const BwTheme *theme = bw_current_theme ();
  const BwArt *art = bw_art_for (self->editor->level->kind);
  GdkRGBA backdrop = bw_rgba (theme->backdrop, 1);
  graphene_rect_t all = bw_rect_to_graphene ((BwRect){ 0, 0, self->view.width, self->view.height });

  bw_board_layer_set_style (self->layer, art, theme,
                            self->view.size * gtk_widget_get_scale_factor (widget));
  if (self->tiles_are_stale)
    bw_board_layer_set_tiles (self->layer, find_tiles (self, art), bw_canvas_board (self));
  self->tiles_are_stale = FALSE;

  gtk_snapshot_append_color (snapshot, &backdrop, &all);
  bw_board_layer_snapshot (self->layer, snapshot, &self->view);
  bw_motion_snapshot (&self->motion, self->layer, snapshot, &self->view,
                      self->editor->level->origin);
  draw_hint (self, snapshot, theme);
  draw_axes (self, snapshot, theme);
  draw_selection (self, snapshot, theme);
  draw_pen_preview (self, snapshot, theme);
  bw_canvas_draw_assistant (self, snapshot, theme);
  draw_cursor (self, snapshot, theme);
}
