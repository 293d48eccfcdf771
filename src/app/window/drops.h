/* Files and levels that are dropped on a window. */
#pragma once

#include "app/window/window.h"

/* The whole window takes them, since its list may be closed. */
void bw_window_accept_drops (BwWindow *self);
