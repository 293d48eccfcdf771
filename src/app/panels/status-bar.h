/* The line under the canvas: the cell under the pointer, the counts, and the verdict. */
#pragma once

#include "app/look.h"
#include "app/model/editor.h"

#define BW_TYPE_STATUS_BAR (bw_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (BwStatusBar, bw_status_bar, BW, STATUS_BAR, GtkBox)

BwStatusBar *bw_status_bar_new (BwEditor *editor);
