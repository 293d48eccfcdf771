/* The popover with the stamps' pictures, and what its buttons do. */
#pragma once

#include "app/window/window.h"

void bw_window_set_up_stamps (BwWindow *self);
void bw_window_keep_stamp (BwWindow *self);
void bw_window_forget_stamp (BwWindow *self, guint index);
/* Floats the stamp at `index`; G_MAXUINT stands for the newest. */
void bw_window_use_stamp (BwWindow *self, guint index);
