/* One level in the list: its picture, number, title and state. */
#pragma once

#include "app/look.h"
#include "core/level.h"

#define BW_TYPE_LEVEL_ROW (bw_level_row_get_type ())
G_DECLARE_FINAL_TYPE (BwLevelRow, bw_level_row, BW, LEVEL_ROW, GtkBox)

/* Does nothing if the row shows just that already. */
void bw_level_row_show (BwLevelRow *self, const BwLevel *level, guint index);
guint bw_level_row_index (BwLevelRow *self);
