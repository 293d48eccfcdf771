/* The actions of the drawing tools, the selection and symmetry. */
#include <glib/gi18n.h>

#include "app/action-table.h"
#include "app/model/editor-paint.h"
#include "app/model/editor-selection.h"
#include "app/window-private.h"

static const char *const symmetry_names[BW_N_SYMMETRIES] = {
  "none", "left-right", "top-bottom", "both", "half-turn", "quarter-turn",
};

static void
rotate_clockwise (BwEditor *editor)
{
  bw_editor_turn (editor, BW_TURN_CLOCKWISE);
}

static void
rotate_anticlockwise (BwEditor *editor)
{
  bw_editor_turn (editor, BW_TURN_ANTICLOCKWISE);
}

static void
flip_horizontal (BwEditor *editor)
{
  bw_editor_turn (editor, BW_FLIP_HORIZONTAL);
}

static void
flip_vertical (BwEditor *editor)
{
  bw_editor_turn (editor, BW_FLIP_VERTICAL);
}

static const char *
symmetry_label (BwSymmetry symmetry)
{
  switch (symmetry)
    {
    case BW_SYMMETRY_LEFT_RIGHT:
      return _("Mirror Left and Right");
    case BW_SYMMETRY_TOP_BOTTOM:
      return _("Mirror Top and Bottom");
    case BW_SYMMETRY_BOTH:
      return _("Mirror Both Ways");
    case BW_SYMMETRY_HALF_TURN:
      return _("Turn by 180°");
    case BW_SYMMETRY_QUARTER_TURN:
      return _("Turn by 90°");
    default:
      return _("No Symmetry");
    }
}

static void
next_symmetry (BwEditor *editor)
{
  bw_editor_set_symmetry (editor, (editor->symmetry + 1) % BW_N_SYMMETRIES);
  /* The marks on the board do not tell the two turns apart at a glance. */
  bw_editor_notice (editor, symmetry_label (editor->symmetry));
}

static void
paste_piece (BwWindow *self)
{
  bw_editor_set_tool (self->editor, &bw_tool_select);
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  bw_window_paste (self);
}

static const BwAction actions[] = {
  { "rotate-clockwise", BW_IN_DESIGN, rotate_clockwise, .keeps_floating = TRUE },
  { "rotate-anticlockwise", BW_IN_DESIGN, rotate_anticlockwise, .keeps_floating = TRUE },
  { "flip-horizontal", BW_IN_DESIGN, flip_horizontal, .keeps_floating = TRUE },
  { "flip-vertical", BW_IN_DESIGN, flip_vertical, .keeps_floating = TRUE },
  { "next-symmetry", BW_IN_DESIGN, next_symmetry, .keeps_floating = TRUE },
  { "paste-piece", BW_IN_DESIGN, .on_window = paste_piece },
  { "select-all", BW_IN_DESIGN, bw_editor_select_all },
  { "delete-selection", BW_ALWAYS, bw_editor_delete_selection, .keeps_floating = TRUE },
  { "cut", .on_window = bw_window_cut, .keeps_floating = TRUE },
};

static void
on_tool (GSimpleAction *action, GVariant *name, gpointer window)
{
  const BwTool *tool = bw_tool_by_name (g_variant_get_string (name, NULL));

  if (tool)
    bw_editor_set_tool (BW_WINDOW (window)->editor, tool);
}

static void
on_symmetry (GSimpleAction *action, GVariant *name, gpointer window)
{
  for (BwSymmetry symmetry = 0; symmetry < BW_N_SYMMETRIES; symmetry++)
    if (g_str_equal (symmetry_names[symmetry], g_variant_get_string (name, NULL)))
      bw_editor_set_symmetry (BW_WINDOW (window)->editor, symmetry);
}

static void
follow_editor (BwWindow *self, BwChange changes)
{
  const BwEditor *editor = self->editor;
  GSimpleAction *tool = bw_window_action (self, "tool");
  GSimpleAction *symmetry = bw_window_action (self, "symmetry");

  g_simple_action_set_enabled (bw_window_action (self, "cut"), bw_editor_has_selection (editor));
  g_simple_action_set_enabled (bw_window_action (self, "delete-selection"),
                               bw_editor_has_selection (editor));
  if (!(changes & (BW_CHANGE_PEN | BW_CHANGE_MODE)))
    return;
  g_simple_action_set_enabled (tool, !editor->play);
  g_simple_action_set_state (tool, g_variant_new_string (editor->tool->name));
  g_simple_action_set_state (symmetry, g_variant_new_string (symmetry_names[editor->symmetry]));
}

void
bw_window_float (BwWindow *self, const BwLevel *piece)
{
  bw_editor_float (self->editor, piece->kind, piece->map);
  /* The arrows and Space go on from here. */
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static gboolean
take_focus_back (gpointer canvas)
{
  GtkRoot *root = gtk_widget_get_root (canvas);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (GTK_IS_TOGGLE_BUTTON (focus) && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus)))
    gtk_widget_grab_focus (canvas);
  return G_SOURCE_REMOVE;
}

/* A newer GTK focuses the button once more after a menu item has closed the popover. */
static void
on_popover_closed (GtkWidget *canvas)
{
  gtk_widget_grab_focus (canvas);
  g_idle_add_full (G_PRIORITY_HIGH, take_focus_back, g_object_ref (canvas), g_object_unref);
}

/* The focus would stay on the button, where Space opens the popover again. */
static void
return_to_board (GtkMenuButton *button, GParamSpec *property, GtkWidget *canvas)
{
  GtkPopover *popover = gtk_menu_button_get_popover (button);

  if (popover)
    g_signal_connect_object (popover, "closed", G_CALLBACK (on_popover_closed), canvas,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
bw_window_add_tools (BwWindow *self)
{
  static const GActionEntry with_values[] = {
    { "tool", NULL, "s", "'pencil'", on_tool },
    { "symmetry", NULL, "s", "'none'", on_symmetry },
  };

  bw_window_add_table (self, actions, G_N_ELEMENTS (actions));
  g_action_map_add_action_entries (G_ACTION_MAP (self), with_values, G_N_ELEMENTS (with_values),
                                   self);
  bw_window_add_stamps (self);
  return_to_board (self->stamp_button, NULL, GTK_WIDGET (self->canvas));
  return_to_board (self->tools_button, NULL, GTK_WIDGET (self->canvas));
  g_signal_connect_object (self->tools_button, "notify::popover", G_CALLBACK (return_to_board),
                           self->canvas, 0);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (follow_editor), self,
                           G_CONNECT_SWAPPED);
  follow_editor (self, BW_CHANGE_ALL);
}
