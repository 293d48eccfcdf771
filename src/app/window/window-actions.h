/* A window's actions: its editor's, and those that need a widget. */
#pragma once

#include "app/window/window.h"

void bw_window_add_actions (BwWindow *self);
