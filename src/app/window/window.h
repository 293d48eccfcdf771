/* A window on one editor. It holds the panels, and shows the document's notices and questions. */
#pragma once

#include "app/look.h"
#include "editor/editor.h"

#define BW_TYPE_WINDOW (bw_window_get_type ())
G_DECLARE_FINAL_TYPE (BwWindow, bw_window, BW, WINDOW, AdwApplicationWindow)

/* The window keeps a reference to `editor`. window-setup.h has the steps that complete it. */
BwWindow *bw_window_new (GtkApplication *application, BwEditor *editor);
BwEditor *bw_window_editor (BwWindow *self);
/* The widget with that id in window.ui. */
GtkWidget *bw_window_part (BwWindow *self, const char *id);

/* Shows the side panel, on the page with that name. */
void bw_window_show_page (BwWindow *self, const char *name);
void bw_window_show_overview (BwWindow *self, gboolean shows);
void bw_window_focus_board (BwWindow *self);
/* Floats a piece, and gives the board the focus, so that the arrows move the piece. */
void bw_window_float (BwWindow *self, const BwLevel *piece);
