/* Maps for the Tiled editor: a .tmx file for each level, and one picture of their tiles. */
#pragma once

#include "export/files.h"
#include "export/sheet.h"

/* Returns an array of BwExportFile, for one folder. With `name` "a.tmx" they are a-tiles.png and
 * a.tmx or, for several levels, a-1.tmx and so on, by each level's number. */
GPtrArray *bw_tiled_export (const BwSheetLevels *levels, const char *name, int tile_size,
                            GError **error);
