/* The steps that complete a new window. They are apart from window.c because they need the dialogs,
 * which in turn need the window. Each has its own file. */
#pragma once

#include "app/window/window.h"

void bw_window_add_actions (BwWindow *self);
/* The whole window takes files and levels, since its level list may be closed. */
void bw_window_accept_drops (BwWindow *self);
/* Gives the board the focus when a menu closes, or when the widget that had it is hidden. GTK
 * leaves the focus on a hidden widget, and then no key reaches the window. */
void bw_window_keep_focus (BwWindow *self);
/* Restores its size, and records that, its file and its level in the settings. */
void bw_window_keep_state (BwWindow *self);
/* Makes its panels follow its width. */
void bw_window_adapt (BwWindow *self);
