/* How the level can be won, where its kind can tell, with a button to play that through. */
#include <glib/gi18n.h>

#include "app/panels/panel.h"

static void
update (GtkWidget *box, BwEditor *editor)
{
  gtk_widget_set_visible (box, editor->report->verdict != NULL);
  if (editor->report->verdict)
    gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), editor->report->verdict);
}

GtkWidget *
bw_verdict_panel_new (BwEditor *editor)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 6, "margin-top", 9, NULL);

  gtk_box_append (GTK_BOX (box), bw_wrapping_label_new (NULL, "numeric"));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_BUTTON, "label",
                                _("Step Through It"), "action-name", "win.watch-verdict", NULL));
  bw_panel_follow (box, editor, BW_CHANGE_BOARD, update);
  return box;
}
