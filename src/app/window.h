/* A window on one document. */
#pragma once

#include "app/canvas/canvas.h"
#include "app/look.h"

#define BW_TYPE_WINDOW (bw_window_get_type ())
G_DECLARE_FINAL_TYPE (BwWindow, bw_window, BW, WINDOW, AdwApplicationWindow)

BwWindow *bw_window_new (GtkApplication *application, const BwCollection *collection);

/* These use this window if its document is pristine, and a new one otherwise. */
void bw_window_open (BwWindow *self, GFile *file);
void bw_window_open_at (BwWindow *self, GFile *file, guint level);
BwWindow *bw_window_show_loaded (BwWindow *self, const BwLoaded *loaded, GFile *file);

/* Returns whether a crash left anything to offer. */
gboolean bw_window_offer_recovery (BwWindow *self);
