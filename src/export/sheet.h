/* Lays levels out in a grid with captions, on any cairo surface. */
#pragma once

#include "core/collection.h"
#include "formats/progress.h"
#include "render/skin.h"
#include "render/tile-cache.h"

typedef struct
{
  const BwCollection *collection;
  const GArray *indices; /* the levels to draw; captions count them as in the collection */
  BwProgress *progress;  /* may be NULL */
  const BwSkin *skin;    /* NULL for our own art */
  gboolean is_bare;      /* one level's cells and nothing else, also on a page */
  gboolean
      is_layered; /* a Tiled map has plain class names, and its pieces on a layer of their own */
} BwSheetLevels;

typedef struct
{
  int columns, rows;
  double cell_width, cell_height; /* the room for one level */
  double gap, caption_height;     /* no captions at a height of 0 */
  double max_tile;
  gboolean as_pixels;
} BwSheetGrid;

/* The tiles of one document. A PDF or SVG holds each once, and refers to it after that. */
typedef GHashTable BwSheetTiles;

BwSheetTiles *bw_sheet_tiles_new (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwSheetTiles, g_hash_table_unref)

/* Light, whatever the window is. */
BwTheme bw_sheet_theme (const BwSheetLevels *levels);
/* Draws as many levels from position `first` on as the grid holds. It fails only when cancelled. */
gboolean bw_sheet_draw (cairo_t *cr, const BwSheetLevels *levels, guint first,
                        const BwSheetGrid *grid, BwSheetTiles *drawn, GError **error);
/* One line, cut to `width`. */
void bw_sheet_draw_text (cairo_t *cr, const char *text, double width, double height);

static inline double
bw_sheet_width (const BwSheetGrid *grid)
{
  return grid->columns * (grid->cell_width + grid->gap) - grid->gap;
}

static inline double
bw_sheet_height (const BwSheetGrid *grid)
{
  return grid->rows * (grid->cell_height + grid->caption_height + grid->gap) - grid->gap;
}
