/* The window's own state, which the files of this folder share. */
#pragma once

#include "app/window/window.h"
#include "editor/actions.h"

typedef enum
{
  BW_LAYOUT_WIDE,
  BW_LAYOUT_NARROW, /* one panel at a time stands beside the board */
  BW_LAYOUT_COMPACT /* that panel lies over the board, and the header's buttons are at the bottom */
} BwWindowLayout;

struct _BwWindow
{
  AdwApplicationWindow parent;
  BwEditor *editor;
  BwActions *actions;
  GtkWidget *canvas, *level_list, *inspector;
  gboolean was_playing;

  BwWindowLayout layout;
  gboolean has_many_levels;
  gboolean wants_levels, wants_inspector; /* the user's wish, for when there is room */
  gboolean is_arranging;                  /* the layout, not the user, shows or hides a panel */

  GSignalGroup *focus_watch; /* on the widget that has the focus */
  guint inhibitor;           /* holds off a logout while there is unsaved work; or 0 */
};
