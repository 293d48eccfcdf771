/* The solver's buttons above the playtest. */
#include <glib/gi18n.h>

#include "app/panels/panel.h"

static void
update (GtkWidget *box, BwEditor *editor)
{
  gtk_widget_set_visible (box, editor->level->kind->needs_solver
                                   && !(editor->play && editor->play->reverse));
}

static void
add_button (GtkBox *box, const char *label, const char *tooltip, const char *action)
{
  gtk_box_append (box, g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip,
                                     "action-name", action, "has-frame", FALSE, "focus-on-click",
                                     FALSE, NULL));
}

GtkWidget *
bw_play_aids_new (BwEditor *editor)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 2);

  add_button (GTK_BOX (box), _("Hint"), _("Show the Next Push"), "win.hint");
  add_button (GTK_BOX (box), _("Rescue"), _("Back to the Last Winnable Position"),
                                              "win.back-to-winnable");
  bw_panel_follow (box, editor, BW_CHANGE_MODE, update);
  return box;
}
