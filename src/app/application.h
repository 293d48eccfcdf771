#pragma once

#include "app/window/window.h"

#define BW_TYPE_APPLICATION (bw_application_get_type ())
G_DECLARE_FINAL_TYPE (BwApplication, bw_application, BW, APPLICATION, AdwApplication)

BwApplication *bw_application_new (GApplicationFlags flags);
/* A window, not shown yet, on a small level that is ready to paint and play. */
BwWindow *bw_application_add_window (BwApplication *self);
/* NULL once that has gone. */
BwWindow *bw_application_find_window (BwApplication *self, BwEditor *editor);
