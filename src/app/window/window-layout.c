#include "app/window/window-layout.h"

#include "app/panels/panels.h"
#include "app/settings.h"

enum
{
  MIN_WIDTH = 340,
  COMPACT_WIDTH = 760,
  NARROW_WIDTH = 1000
};

typedef enum
{
  WIDE,
  NARROW, /* one panel at a time stands beside the board */
  COMPACT /* it lies over the board, and the header bar's buttons are at the bottom */
} Size;

typedef struct
{
  BwWindow *window;
  GtkWidget *levels, *inspector;
  Size size;
  gboolean has_many_levels;
  gboolean wants_levels, wants_inspector; /* where there is room and use for them */
  gboolean is_arranging;
} Layout;

static const char layout_key[] = "bw-layout";

static Layout *
layout_of (BwWindow *window)
{
  return g_object_get_data (G_OBJECT (window), layout_key);
}

static GtkWidget *
part (const Layout *self, const char *id)
{
  return bw_window_part (self->window, id);
}

/* The frame asks for the least width of the compact layout, whichever layout it holds, so that one
 * resize can lead there. */
static int
width_needed (GtkWidget *frame, int width)
{
  int least = 0;

  gtk_widget_measure (gtk_widget_get_first_child (frame), GTK_ORIENTATION_HORIZONTAL, -1, &least,
                      NULL, NULL, NULL);
  return MAX (least, width);
}

static GtkSizeRequestMode
frame_mode (GtkWidget *frame)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure_frame (GtkWidget *frame, GtkOrientation orientation, int for_size, int *minimum,
               int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean is_compact = gtk_widget_has_css_class (frame, "compact-window");

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = is_compact ? width_needed (frame, MIN_WIDTH) : MIN_WIDTH;
  else
    gtk_widget_measure (gtk_widget_get_first_child (frame), orientation,
                        width_needed (frame, for_size), minimum, natural, NULL, NULL);
}

static void
allocate_frame (GtkWidget *frame, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (frame), width_needed (frame, width), height, -1,
                       NULL);
}

/* An overlay would not ask how high the legend is at the board's width. */
static gboolean
place_legend (GtkWidget *board, GtkWidget *holder, GdkRectangle *place)
{
  GtkWidget *built = gtk_widget_get_first_child (holder);
  GtkWidget *legend = built ? built : holder;

  gtk_widget_measure (legend, GTK_ORIENTATION_HORIZONTAL, -1, &place->width, NULL, NULL, NULL);
  place->width = MAX (place->width, gtk_widget_get_width (board));
  gtk_widget_measure (legend, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                      NULL);
  place->x = 0;
  place->y = gtk_widget_get_height (board) - place->height;
  return TRUE;
}

static void
move_panel (const Layout *self, GtkWidget *panel, gboolean over_board)
{
  gboolean is_list = panel == self->levels;
  GtkOverlay *overlay = GTK_OVERLAY (part (self, "panel_overlay"));
  GtkPaned *pane = GTK_PANED (part (self, is_list ? "list_pane" : "inspector_pane"));
  GtkAlign edge = is_list ? GTK_ALIGN_START : GTK_ALIGN_END;

  g_object_ref (panel);
  if (!over_board)
    gtk_overlay_remove_overlay (overlay, panel);
  (is_list ? gtk_paned_set_start_child : gtk_paned_set_end_child) (pane, over_board ? NULL : panel);
  if (over_board)
    gtk_overlay_add_overlay (overlay, panel);
  gtk_widget_set_halign (panel, over_board ? edge : GTK_ALIGN_FILL);
  bw_set_css_class (panel, "drawer", over_board);
  g_object_unref (panel);
}

static void
set_compact (const Layout *self, gboolean is_compact)
{
  static const char *const header_parts[] = { "view_buttons", "undo_buttons", "mode_buttons",
                                              "export_button", "inspector_button" };
  AdwBin *bottom = ADW_BIN (part (self, "bottom_bar"));

  if (!adw_bin_get_child (bottom))
    {
      g_autoptr (GtkBuilder) builder =
          gtk_builder_new_from_resource (BW_RESOURCES "/bottom-bar.ui");

      adw_bin_set_child (bottom, GTK_WIDGET (gtk_builder_get_object (builder, "bar")));
      bw_name_by_tooltips (GTK_WIDGET (bottom));
    }
  gtk_widget_set_visible (GTK_WIDGET (bottom), is_compact);
  for (gsize i = 0; i < G_N_ELEMENTS (header_parts); i++)
    gtk_widget_set_visible (part (self, header_parts[i]), !is_compact);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (part (self, "play_controls")),
                                  is_compact ? GTK_ORIENTATION_VERTICAL
                                             : GTK_ORIENTATION_HORIZONTAL);
  bw_set_css_class (part (self, "frame"), "compact-window", is_compact);
  bw_status_bar_set_compact (BW_STATUS_BAR (part (self, "status_bar")), is_compact);
  move_panel (self, self->levels, is_compact);
  move_panel (self, self->inspector, is_compact);
}

static void
arrange_list (Layout *self)
{
  gboolean has_room =
      self->size == WIDE || (self->size == NARROW && !gtk_widget_get_visible (self->inspector));

  self->is_arranging = TRUE;
  gtk_widget_set_visible (self->levels, has_room && self->wants_levels && self->has_many_levels);
  self->is_arranging = FALSE;
}

static void
arrange_panels (Layout *self)
{
  self->is_arranging = TRUE;
  gtk_widget_set_visible (self->inspector, self->size == WIDE && self->wants_inspector);
  arrange_list (self);
}

static void
fit (Layout *self, int width)
{
  Size old = self->size;

  self->size = width < COMPACT_WIDTH ? COMPACT : width < NARROW_WIDTH ? NARROW : WIDE;
  if (self->size == old)
    return;
  arrange_panels (self);
  gtk_widget_set_visible (part (self, "open_button"), self->size == WIDE);
  if (old == COMPACT || self->size == COMPACT)
    set_compact (self, self->size == COMPACT);
}

static void
on_panel_toggled (BwWindow *window, GParamSpec *property, GtkWidget *panel)
{
  Layout *self = layout_of (window);
  gboolean is_shown = gtk_widget_get_visible (panel);

  gtk_widget_set_visible (part (self, "scrim"), self->size == COMPACT && is_shown);
  if (self->is_arranging)
    return;
  if (panel == self->levels && self->size != COMPACT && (self->has_many_levels || is_shown))
    self->wants_levels = is_shown;
  if (panel == self->inspector && self->size == WIDE)
    self->wants_inspector = is_shown;
  if (panel == self->inspector && self->size != WIDE)
    arrange_list (self);
  else if (self->size != WIDE && is_shown)
    {
      self->is_arranging = TRUE;
      gtk_widget_set_visible (self->inspector, FALSE);
      self->is_arranging = FALSE;
    }
  gtk_widget_set_visible (part (self, "scrim"), self->size == COMPACT && is_shown);
  if (is_shown)
    bw_window_show_overview (window, FALSE);
}

/* Returns whether a panel lay over the board. */
static gboolean
uncover_board (BwWindow *window)
{
  if (!gtk_widget_get_mapped (bw_window_part (window, "scrim")))
    return FALSE;
  arrange_panels (layout_of (window));
  return TRUE;
}

static gboolean
on_key (BwWindow *window, guint key)
{
  return key == GDK_KEY_Escape && uncover_board (window);
}

/* The list comes with the second level, but does not go from under the hand that deletes that. */
static void
on_levels (BwWindow *window)
{
  Layout *self = layout_of (window);
  BwEditor *editor = bw_window_editor (window);
  gboolean has_many = bw_collection_size (bw_editor_collection (editor)) > 1;

  if (has_many == self->has_many_levels
      || (!has_many && bw_document_is_modified (bw_editor_document (editor))))
    return;
  self->has_many_levels = has_many;
  if (self->size != COMPACT)
    arrange_list (self);
}

static void
on_surface_width (BwWindow *window, GParamSpec *property, GdkSurface *surface)
{
  double shadow = 0;
  double top = 0;

  gtk_native_get_surface_transform (GTK_NATIVE (window), &shadow, &top);
  fit (layout_of (window), gdk_surface_get_width (surface) - (int) (2 * shadow));
}

static void
on_realize (GtkNative *window)
{
  bw_follow (gtk_native_get_surface (window), "notify::width", on_surface_width, window);
}

static void
on_closed (BwWindow *window)
{
  g_settings_set_boolean (bw_settings (), "show-levels", layout_of (window)->wants_levels);
  g_settings_set_boolean (bw_settings (), "show-inspector", layout_of (window)->wants_inspector);
}

void
bw_window_adapt (BwWindow *window)
{
  BwEditor *editor = bw_window_editor (window);
  Layout *self = g_new (Layout, 1);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  int width = 0;

  *self = (Layout){ window,
                    bw_window_part (window, "level_list"),
                    bw_window_part (window, "inspector"),
                    .has_many_levels = bw_collection_size (bw_editor_collection (editor)) > 1,
                    .wants_levels = g_settings_get_boolean (bw_settings (), "show-levels"),
                    .wants_inspector = g_settings_get_boolean (bw_settings (), "show-inspector") };
  g_object_set_data_full (G_OBJECT (window), layout_key, self, g_free);
  gtk_widget_set_layout_manager (part (self, "frame"),
                                 gtk_custom_layout_new (frame_mode, measure_frame, allocate_frame));
  g_object_get (window, "default-width", &width, NULL);
  arrange_panels (self);
  fit (self, width);

  gtk_widget_add_controller (part (self, "scrim"), GTK_EVENT_CONTROLLER (click));
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (part (self, "panel_overlay"), keys);
  bw_follow (click, "released", uncover_board, window);
  bw_follow (keys, "key-pressed", on_key, window);
  g_signal_connect (part (self, "board"), "get-child-position", G_CALLBACK (place_legend), NULL);
  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
  bw_follow (self->levels, "notify::visible", on_panel_toggled, window);
  bw_follow (self->inspector, "notify::visible", on_panel_toggled, window);
  bw_follow (editor, "notify::picked", on_levels, window);
  bw_follow (bw_editor_document (editor), "notify::file", on_levels, window);
  bw_follow (bw_editor_document (editor), "closed", on_closed, window);
}
