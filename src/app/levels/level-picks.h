/* An editor's levels as a GtkSelectionModel, in which the picked levels are selected. After a large
 * change, its number of rows catches up over several turns of the main loop. */
#pragma once

#include <gtk/gtk.h>

#include "app/levels/row-count.h"
#include "editor/editor.h"

#define BW_TYPE_LEVEL_PICKS (bw_level_picks_get_type ())
G_DECLARE_FINAL_TYPE (BwLevelPicks, bw_level_picks, BW, LEVEL_PICKS, BwRowCount)

/* It does not notice when other levels are picked: its view calls
 * gtk_selection_model_selection_changed() then. */
GtkSelectionModel *bw_level_picks_new (BwEditor *editor);
