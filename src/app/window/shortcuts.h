/* Every key of the window, in one table. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *title;  /* to translate */
  const char *keys;   /* accelerators, parted by spaces; NULL makes this a heading */
  const char *action; /* NULL for a key that the canvas handles itself */
  /* Whether a text field that has the focus gets the key instead. */
  gboolean yields;
} BwShortcut;

/* Ends with an entry that has no title. */
extern const BwShortcut bw_shortcuts[];

void bw_shortcuts_add_to_application (GtkApplication *application);
void bw_shortcuts_add_to_window (GtkWidget *window);
