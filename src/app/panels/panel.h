/* What the panels share: each is a plain widget that follows the editor. */
#pragma once

#include "app/look.h"
#include "app/model/editor.h"

typedef void (*BwPanelUpdate) (GtkWidget *panel, BwEditor *editor);

/* Calls `update` now, and after each change that is one of `changes`. */
void bw_panel_follow (GtkWidget *panel, BwEditor *editor, BwChange changes, BwPanelUpdate update);
/* The editor of the panel that `widget` is, or is inside. */
BwEditor *bw_panel_editor (GtkWidget *widget);

typedef GtkWidget *(*BwPanelNew) (BwEditor *editor);

/* Holds the place of a panel that is built when it is first shown, to keep the start quick. */
GtkWidget *bw_panel_defer (BwEditor *editor, BwPanelNew build);

/* A boxed list with a text for when it is empty. */
GtkWidget *bw_panel_list_new (const char *name, const char *empty_text);
/* Appends a row named `name`, with an icon at its start; returns the box to put the rest in. */
GtkBox *bw_panel_list_add (GtkListBox *list, const char *icon, const char *icon_class,
                           const char *name);

GtkWidget *bw_assistant_bar_new (BwEditor *editor);
GtkWidget *bw_assistant_panel_new (BwEditor *editor);
GtkWidget *bw_difficulty_panel_new (BwEditor *editor);
GtkWidget *bw_difficulty_plot_new (BwEditor *editor);
GtkWidget *bw_history_panel_new (BwEditor *editor);
GtkWidget *bw_palette_new (BwEditor *editor);
GtkWidget *bw_play_aids_new (BwEditor *editor);
GtkWidget *bw_settings_panel_new (BwEditor *editor);
GtkWidget *bw_verdict_panel_new (BwEditor *editor);
GtkWidget *bw_problems_panel_new (BwEditor *editor);
GtkWidget *bw_solutions_panel_new (BwEditor *editor);
GtkWidget *bw_timeline_new (BwEditor *editor);
