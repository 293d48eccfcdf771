#include "app/stamps-popover.h"

#include <glib/gi18n.h>

#include "app/levels/thumbnail.h"
#include "app/stamps.h"
#include "editor/commands/selection.h"

enum
{
  COLUMNS = 4,
  SPACING = 6
};

static void
add_card (GtkGrid *grid, int place, int index, const BwLevel *piece)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (BW_RESOURCES "/stamp-card.ui");
  g_autofree char *name =
      g_strdup_printf (_ ("Stamp %d (%d × %d)"), index + 1, piece->map->width, piece->map->height);

  bw_thumbnail_set_level (bw_built (builder, "picture"), piece);
  gtk_widget_set_tooltip_text (bw_built (builder, "use"), name);
  bw_set_accessible_name (bw_built (builder, "use"), name);
  gtk_actionable_set_action_target (bw_built (builder, "use"), "i", index);
  gtk_actionable_set_action_target (bw_built (builder, "forget"), "i", index);
  gtk_grid_attach (grid, bw_built (builder, "card"), place % COLUMNS, place / COLUMNS, 1, 1);
}

/* The popover is filled each time it opens, since another window may have changed the stamps. */
static void
fill (GtkPopover *popover)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, SPACING));
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", SPACING, "column-spacing", SPACING,
                                "halign", GTK_ALIGN_CENTER, NULL);
  int shown = 0;

  for (int i = 0, count = bw_stamps_count (); i < count; i++)
    {
      g_autoptr (BwLevel) piece = bw_stamps_dup (i);

      if (!piece)
        continue;
      add_card (grid, shown++, i, piece);
    }
  if (shown == 0)
    gtk_grid_attach (grid, bw_label_new (_ ("No stamps yet"), "dim-label"), 0, 0, 1, 1);
  gtk_box_append (box, GTK_WIDGET (grid));
  gtk_box_append (box, g_object_new (GTK_TYPE_BUTTON, "label", _ ("Keep Selection as Stamp"),
                                     "action-name", "win.keep-stamp", NULL));
  gtk_popover_set_child (popover, GTK_WIDGET (box));
}

static void
before_popup (GtkMenuButton *button, gpointer unused)
{
  fill (gtk_menu_button_get_popover (button));
}

static GtkPopover *
popover_of (BwWindow *self)
{
  return gtk_menu_button_get_popover (GTK_MENU_BUTTON (bw_window_part (self, "stamp_button")));
}

void
bw_window_keep_stamp (BwWindow *self)
{
  BwEditor *editor = bw_window_editor (self);
  g_autoptr (BwMap) piece = bw_selection_dup_piece (editor);

  gtk_popover_popdown (popover_of (self));
  if (!piece)
    bw_editor_notice (editor, _ ("Select some cells first"));
  else if (bw_stamps_keep (bw_editor_level (editor)->kind, piece))
    bw_editor_notice (editor, _ ("Kept as a stamp"));
  else
    bw_editor_notice (editor, _ ("There is no room for another stamp. Forget one first."));
}

void
bw_window_forget_stamp (BwWindow *self, guint index)
{
  bw_stamps_forget ((int) index);
  fill (popover_of (self));
  /* The focus was on the button that was removed. Escape closes the popover only if the focus is in
   * it. */
  gtk_widget_child_focus (GTK_WIDGET (popover_of (self)), GTK_DIR_TAB_FORWARD);
}

void
bw_window_use_stamp (BwWindow *self, guint index)
{
  g_autoptr (BwLevel) piece =
      bw_stamps_dup (index == G_MAXUINT ? bw_stamps_count () - 1 : (int) index);

  gtk_popover_popdown (popover_of (self));
  if (piece)
    bw_window_float (self, piece);
  else
    bw_editor_notice (bw_window_editor (self), _ ("Keep a selection as a stamp first"));
}

void
bw_window_set_up_stamps (BwWindow *self)
{
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (bw_window_part (self, "stamp_button")),
                                         before_popup, NULL, NULL);
}
