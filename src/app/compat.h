/* The few things whose API differs between the oldest GTK that we support and the newest. */
#pragma once

#include <adwaita.h>

#include "document/question.h"

/* Shows `question` as an alert. `child` goes under the text, and may be NULL. */
void bw_ask (GtkWindow *parent, const BwQuestion *question, GtkWidget *child);
void bw_present_preferences (GtkWindow *parent, AdwPreferencesPage *page);
/* `inside` is any widget of the dialog. */
void bw_close_preferences (GtkWidget *inside);
/* Shows a file dialog, and later calls the request's function exactly once. */
void bw_choose_file (GtkWindow *parent, const BwFileRequest *request);

/* Has a screen reader say `text`, where GTK can; elsewhere a changed description does that. */
void bw_announce (GtkWidget *widget, const char *text);

/* GTK 4.22 leaves the items of popover menus nameless to a screen reader. Call once, at startup. */
void bw_name_menu_items (void);
