/* An editor's levels as a GtkSelectionModel. The picked levels are selected. Its number
 * of rows follows a large change over some turns of the main loop. */
#pragma once

#include <gtk/gtk.h>

#include "editor/editor.h"

#define BW_TYPE_LEVEL_PICKS (bw_level_picks_get_type ())
G_DECLARE_FINAL_TYPE (BwLevelPicks, bw_level_picks, BW, LEVEL_PICKS, GObject)

/* Its view tells it of other picks, by gtk_selection_model_selection_changed(). */
GtkSelectionModel *bw_level_picks_new (BwEditor *editor);
