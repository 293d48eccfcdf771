#pragma once

#include <gtk/gtk.h>

/* Gives `board` the focus whenever the widget that had it is hidden or goes: GTK leaves it there,
 * and no key reaches the window. It also gets it back from every menu that closes. */
void bw_keep_focus (GtkWindow *window, GtkWidget *board);
