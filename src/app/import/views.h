/* The parts of the Import dialog. Each follows the importer by itself, and borrows it from the
 * dialog. */
#pragma once

#include "app/look.h"
#include "editor/import/importer.h"

/* The lines of a text around the page's grid, with that marked. */
#define BW_TYPE_SOURCE_TEXT (bw_source_text_get_type ())
G_DECLARE_FINAL_TYPE (BwSourceText, bw_source_text, BW, SOURCE_TEXT, AdwBin)

GtkWidget *bw_source_text_new (BwImporter *importer);

/* The picture, with a grid that can be dragged. */
#define BW_TYPE_PICTURE_VIEW (bw_picture_view_get_type ())
G_DECLARE_FINAL_TYPE (BwPictureView, bw_picture_view, BW, PICTURE_VIEW, GtkDrawingArea)

BwPictureView *bw_picture_view_new (BwImporter *importer);
/* Shows the whole picture, or only the grid and a little around it. */
void bw_picture_view_show_whole (BwPictureView *self, gboolean shows_whole);
/* Frames a cell of the grid; NULL for none. */
void bw_picture_view_mark (BwPictureView *self, const BwPoint *cell);
/* Where a pixel of the picture is in the widget. */
graphene_point_t bw_picture_view_locate (BwPictureView *self, double x, double y);
/* Paints the picture's pixels under `part` to a rectangle of that size at the origin. */
void bw_paint_picture_part (cairo_t *cr, cairo_surface_t *picture, const cairo_rectangle_t *part,
                            int width, int height);

/* The level on the present page, whose cells can be corrected. Signal: "pointed" (const BwPoint
 * *cell), with NULL when the pointer leaves. */
#define BW_TYPE_RESULT_VIEW (bw_result_view_get_type ())
G_DECLARE_FINAL_TYPE (BwResultView, bw_result_view, BW, RESULT_VIEW, GtkDrawingArea)

BwResultView *bw_result_view_new (BwImporter *importer);
/* Frames the cells of a symbol; BW_NO_SYMBOL for none. */
void bw_result_view_highlight (BwResultView *self, guint symbol);
/* The middle of a cell. */
graphene_point_t bw_result_view_locate (BwResultView *self, BwPoint cell);

/* Each symbol, with its pen. Signal: "pointed" (guint symbol), or BW_NO_SYMBOL on leaving one. */
#define BW_TYPE_SYMBOL_LIST (bw_symbol_list_get_type ())
G_DECLARE_FINAL_TYPE (BwSymbolList, bw_symbol_list, BW, SYMBOL_LIST, AdwBin)

BwSymbolList *bw_symbol_list_new (BwImporter *importer);
