/* Pictures of levels: PNG, SVG, a printable PDF, Tiled maps and an animated GIF. */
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
  const char *label; /* to translate */
  /* The tiles get smaller than `tile_size` where the picture would be too large. */
  GBytes *(*draw) (const BwSheetLevels *levels, int tile_size, GError **error);
  /* In place of `draw`, for a format of several files. */
  GPtrArray *(*make_files) (const BwSheetLevels *levels, const char *name, int tile_size,
                            GError **error);
} BwPictureFormat;

/* Ends with an entry that has no extension. */
extern const BwPictureFormat bw_picture_formats[];

/* Both return NULL if there is none. */
const BwPictureFormat *bw_picture_format_by_name (const char *extension);
const BwPictureFormat *bw_picture_format_by_extension (const char *file_name);

/* About how many bytes a file of that many levels will have, from drawing a few of them. It is 0
 * where drawing them all takes no longer, and where that would fail. */
guint64 bw_picture_estimate_size (const BwPictureFormat *format, const BwSheetLevels *levels,
                                  int tile_size);
