/* A window on one editor. It composes the panels, and shows what the document has to say or ask. */
#pragma once

#include "app/look.h"
#include "editor/editor.h"

#define BW_TYPE_WINDOW (bw_window_get_type ())
G_DECLARE_FINAL_TYPE (BwWindow, bw_window, BW, WINDOW, AdwApplicationWindow)

BwWindow *bw_window_new (GtkApplication *application, BwEditor *editor);
BwEditor *bw_window_editor (BwWindow *self);
/* "canvas", or one of the parts that window.ui names. */
GtkWidget *bw_window_part (BwWindow *self, const char *id);

void bw_window_show_page (BwWindow *self, const char *name);
void bw_window_show_overview (BwWindow *self, gboolean shows);
void bw_window_focus_board (BwWindow *self);
/* Floats a piece, and gives the board the keys that go on from there. */
void bw_window_float (BwWindow *self, const BwLevel *piece);
