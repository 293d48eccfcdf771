/* Maps for the Tiled editor: a .tmx file for each level, and one picture of their tiles. */
#pragma once

#include "export/files.h"
#include "export/sheet.h"

/* Returns a new array of BwExportFile, which belong in one folder. If `name` is "a.tmx", they are
 * a-tiles.png and a.tmx. Several levels give a-1.tmx and so on, by each level's number. */
GPtrArray *bw_tiled_export (const BwSheetLevels *levels, const char *name, int tile_size,
                            GError **error);
