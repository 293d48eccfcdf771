/* The application: its windows, its actions, and what it opens at the start. */
#pragma once

#include "app/window/window.h"

#define BW_TYPE_APPLICATION (bw_application_get_type ())
G_DECLARE_FINAL_TYPE (BwApplication, bw_application, BW, APPLICATION, AdwApplication)

BwApplication *bw_application_new (GApplicationFlags flags);
/* Adds a window with a small sample level. The application owns it, and it is not shown yet. */
BwWindow *bw_application_add_window (BwApplication *self);
