/* Fits the window's parts to its width, and to the number of its levels. */
#pragma once

#include "app/window/window.h"

/* Once the window has its default size. */
void bw_window_adapt (BwWindow *window);
