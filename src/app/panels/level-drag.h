/* Reordering levels by dragging their rows. */
#pragma once

#include "app/panels/level-row.h"

/* `view` is inside a panel, and has BwLevelRows. */
void bw_level_drag_enable (GtkWidget *view);
/* NULL where there is none. */
BwLevelRow *bw_level_row_at (GtkWidget *view, double x, double y);
/* Makes the row's level the picked one, unless it is among the picked already. */
void bw_level_row_pick (BwLevelRow *row);
