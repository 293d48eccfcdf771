/* Drives the real window with real mouse and key events, sent by xdotool. The window runs in the
 * test's own process, so that the test can look inside it, and a GTK warning ends the test. */
#pragma once

#include "app/application.h"
#include "app/canvas/canvas-private.h"
#include "document/saving.h"
#include "editor/commands/collection-edits.h"
#include "editor/commands/opening.h"
#include "editor/input.h"
#include "editor/interactions/floating.h"
#include "editor/interactions/playtest.h"
#include "editor/interactions/preview.h"
#include "editor/workspace.h"
#include "support/editor.h"

extern BwApplication *application;
/* The window that the test began with, or the last that use_window() was given. */
extern BwWindow *window;
/* Its parts. */
extern BwEditor *editor;
extern BwDocument *document;
extern BwCanvas *canvas;

void init_window_tests (int *argc, char ***argv);
void add_window_test (const char *path, GTestFunc test);

/* Runs the main loop for a moment; fails once `deadline` has passed. */
void spin_before (gint64 deadline, const char *waiting_for);
#define wait_for(condition)                                                                        \
  for (gint64 deadline = g_get_monotonic_time () + 30 * G_TIME_SPAN_SECOND; !(condition);)         \
  spin_before (deadline, G_STRLOC ": " #condition)

/* Returns once the window has handled the events and drawn the result. */
void xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);
void keys (const char *names);
void type_text (const char *text);
void move_to_point (GtkWidget *widget, graphene_point_t at);
void move_to_cell (BwPoint cell);
void click_cell (BwPoint cell, int button);
void drag_cells (BwPoint from, BwPoint to, int button);
/* Fails if the widget moves from under the pointer. */
void click_widget (GtkWidget *widget);
/* Drags what `from` offers to the middle of `to`, which is `target` or inside it. */
void drag_and_drop (GtkWidget *from, GtkWidget *to, GtkWidget *target);
/* On the board, as from a file manager. */
void drop_file (const char *path);

/* Finds a shown widget by its text or its tooltip, in any window; or NULL. */
GtkWidget *find_text (const char *text);
/* Where that widget begins, from the top of its window. */
float find_top (const char *text);
/* Waits for it, and clicks it. */
void click_text (const char *text);
/* Chooses a path in the file dialog that is opening. Returns the name that it suggested. */
const char *answer_file_dialog (const char *path);

void use_window (BwWindow *other);
guint count_windows (void);
void open_path (const char *path);
/* Makes the document one untitled level. */
void show_level (const BwLevel *level);
void show_rows (const char *rows);
void activate (const char *detailed_action);
/* Each test begins with them off. */
void set_animations (gboolean are_on);
