/* The table of picture formats that levels are exported in: PNG, SVG, a printable PDF, Tiled maps
 * and an animated GIF. */
#pragma once

#include "export/tiled.h"

enum
{
  BW_DEFAULT_TILE_SIZE = 32,
  BW_MAX_TILE_SIZE = 256
};

typedef struct
{
  const char *extension;
  const char *label; /* untranslated */
  /* Returns the file's bytes, which the caller owns. The tiles are made smaller than `tile_size` if
   * the picture would be too large. */
  GBytes *(*draw) (const BwSheetLevels *levels, int tile_size, GError **error);
  /* Set in place of `draw` for a format of several files. Returns a new array of BwExportFile. */
  GPtrArray *(*make_files) (const BwSheetLevels *levels, const char *name, int tile_size,
                            GError **error);
} BwPictureFormat;

/* Ends with an entry that has no extension. */
extern const BwPictureFormat bw_picture_formats[];

/* These ignore letter case, and return NULL if no format matches. */
const BwPictureFormat *bw_picture_format_by_name (const char *extension);
const BwPictureFormat *bw_picture_format_by_extension (const char *file_name);

/* Estimates the file's size in bytes by drawing a sample of the levels. Returns 0 if there are too
 * few levels to be worth sampling, or if the export would fail. */
guint64 bw_picture_estimate_size (const BwPictureFormat *format, const BwSheetLevels *levels,
                                  int tile_size);
