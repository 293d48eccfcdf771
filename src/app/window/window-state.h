/* What the desktop and the next start know of a window: its size, panels and file, and whether
 * logging out would lose work. */
#pragma once

#include "app/window/window.h"

void bw_window_keep_state (BwWindow *window);
