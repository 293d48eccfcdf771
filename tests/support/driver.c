#include "driver.h"

#include <gdk/x11/gdkx.h>

#include "host/host.h"

BwApplication *application;
BwWindow *window;
BwEditor *editor;
BwDocument *document;
BwCanvas *canvas;

static gboolean
wake (gpointer unused)
{
  return G_SOURCE_CONTINUE;
}

void
spin_before (gint64 deadline, const char *waiting_for)
{
  guint timer = g_timeout_add (10, wake, NULL);

  if (g_get_monotonic_time () > deadline)
    g_error ("Waited in vain: %s", waiting_for);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);
}

static void
on_painted (int *frames)
{
  ++*frames;
}

static void
finish_frame (void)
{
  int frames = 0;

  gdk_display_sync (gdk_display_get_default ());
  for (int i = 0; i < 1000 && g_main_context_iteration (NULL, FALSE); i++)
    continue;

  GdkFrameClock *clock = window ? gtk_widget_get_frame_clock (GTK_WIDGET (window)) : NULL;

  if (!clock)
    return;
  g_object_ref (clock);

  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_painted), &frames);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  wait_for (frames > 0 || !gtk_widget_get_mapped (GTK_WIDGET (window)));
  /* A window that closed meanwhile has disposed of its clock, and so of the handler. */
  if (g_signal_handler_is_connected (clock, handler))
    g_signal_handler_disconnect (clock, handler);
  g_object_unref (clock);
}

/* GTK holds events back during a frame, so the first may end before they are handled. */
static void
settle (void)
{
  finish_frame ();
  finish_frame ();
}

void
xdotool (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);

  g_autofree char *words = g_strdup_vprintf (format, arguments);
  g_autofree char *command = g_strconcat ("xdotool ", words, NULL);
  g_auto (GStrv) argv = NULL;

  va_end (arguments);
  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));

  g_autoptr (GSubprocess) process =
      g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_NONE, NULL);

  g_assert_nonnull (process);
  wait_for (!g_subprocess_get_identifier (process));
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
  settle ();
}

void
keys (const char *names)
{
  xdotool ("key --delay 1 %s", names);
}

void
type_text (const char *text)
{
  xdotool ("type --delay 4 '%s'", text);
}

static unsigned long
id_of (GtkNative *native)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
  G_GNUC_END_IGNORE_DEPRECATIONS
}

/* GTK's own idea of this lags behind a dialog that has just gone. */
static gboolean
has_keyboard (GtkWindow *asked)
{
  g_autofree char *focus = NULL;

  settle ();
  return gtk_window_is_active (asked)
         && g_spawn_command_line_sync ("xdotool getwindowfocus", &focus, NULL, NULL, NULL)
         && g_ascii_strtoull (focus, NULL, 10) == id_of (GTK_NATIVE (asked));
}

static void
move_to (GtkWidget *widget, int x, int y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t at;
  double left = 0;
  double top = 0;

  gtk_native_get_surface_transform (native, &left, &top);
  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native),
                                           &GRAPHENE_POINT_INIT ((float) x, (float) y), &at));
  xdotool ("mousemove --window %lu %d %d", id_of (native), (int) (at.x + left), (int) (at.y + top));
}

void
move_to_point (GtkWidget *widget, graphene_point_t at)
{
  move_to (widget, (int) at.x, (int) at.y);
}

void
move_to_cell (BwPoint cell)
{
  BwRect place = bw_canvas_locate_cell (canvas, cell);

  move_to (GTK_WIDGET (canvas), place.x + place.width / 2, place.y + place.height / 2);
}

void
click_cell (BwPoint cell, int button)
{
  move_to_cell (cell);
  xdotool ("mousedown %d mouseup %d", button, button);
}

void
drag_cells (BwPoint from, BwPoint to, int button)
{
  move_to_cell (from);
  xdotool ("mousedown %d", button);
  move_to_cell (to);
  xdotool ("mouseup %d", button);
}

static graphene_rect_t
bounds_of (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &bounds));
  return bounds;
}

static void
move_to_middle (GtkWidget *widget, int nudge)
{
  move_to (widget, gtk_widget_get_width (widget) / 2 + nudge, gtk_widget_get_height (widget) / 2);
}

void
click_widget (GtkWidget *widget)
{
  g_autoptr (GtkWidget) held = g_object_ref (widget);
  graphene_rect_t before = bounds_of (widget);
  graphene_point_t aim;

  graphene_rect_get_center (&before, &aim);
  move_to_middle (widget, 0);

  graphene_rect_t after = bounds_of (widget);

  g_assert_true (graphene_rect_contains_point (&after, &aim));
  xdotool ("mousedown 1 mouseup 1");
}

void
drag_and_drop (GtkWidget *from, GtkWidget *to, GtkWidget *target)
{
  int nudge = 1;

  move_to_middle (from, 0);
  xdotool ("mousedown 1");
  /* A drag begins, and finds its target, only with motions that come late enough. */
  wait_for ((move_to_middle (to, nudge = -nudge),
             gtk_widget_get_state_flags (target) & GTK_STATE_FLAG_DROP_ACTIVE));
  move_to_middle (to, 2);
  xdotool ("mouseup 1");
}

void
drop_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GSList files = { file, NULL };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &files);
  GtkDragSource *source = gtk_drag_source_new ();
  GtkWidget *label = find_text ("Solutions");

  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (label, GTK_EVENT_CONTROLLER (source));
  drag_and_drop (label, GTK_WIDGET (canvas), GTK_WIDGET (window));
}

static GtkWidget *
find_under (GtkWidget *widget, const char *text)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (GTK_IS_LABEL (widget) ? g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text)
      : GTK_IS_INSCRIPTION (widget)
          ? g_strcmp0 (gtk_inscription_get_text (GTK_INSCRIPTION (widget)), text) == 0
          : g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0)
    return gtk_widget_get_width (widget) > 0 ? widget : NULL;
  /* The last child lies on top. */
  for (GtkWidget *child = gtk_widget_get_last_child (widget); child && !found;
       child = gtk_widget_get_prev_sibling (child))
    found = find_under (child, text);
  return found;
}

static GtkWindow *
toplevel (guint from_last)
{
  GListModel *all = gtk_window_get_toplevels ();
  g_autoptr (GtkWindow) found =
      g_list_model_get_item (all, g_list_model_get_n_items (all) - 1 - from_last);

  return found;
}

GtkWidget *
find_text (const char *text)
{
  GtkWidget *found = NULL;

  for (guint i = 0; !found && toplevel (i); i++)
    found = find_under (GTK_WIDGET (toplevel (i)), text);
  return found;
}

float
find_top (const char *text)
{
  return bounds_of (find_text (text)).origin.y;
}

void
click_text (const char *text)
{
  wait_for (find_text (text));
  wait_for (gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (find_text (text)))));
  settle ();
  click_widget (find_text (text));
}

static BwFileRequest file_request;
static char *suggested;

void __wrap_bw_choose_file (GtkWindow *parent, const BwFileRequest *request);

/* The linker puts it in place of the file dialog. GTK's own drops keys, or crashes, when it is
 * answered while it looks at a folder; tests/desktop/main-job goes through the portal's. */
void
__wrap_bw_choose_file (GtkWindow *parent, const BwFileRequest *request)
{
  g_assert_null (file_request.chosen);
  file_request = *request;
  g_free (suggested);
  suggested = g_strdup (request->name);
}

const char *
answer_file_dialog (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  wait_for (file_request.chosen);

  BwFileRequest request = file_request;

  file_request.chosen = NULL;
  request.chosen (file, request.data);
  wait_for (!bw_document_is_busy (document));
  settle ();
  return suggested;
}

void
use_window (BwWindow *other)
{
  g_set_object (&window, other);
  editor = bw_window_editor (window);
  document = bw_editor_document (editor);
  canvas = BW_CANVAS (gtk_overlay_get_child (GTK_OVERLAY (bw_window_part (window, "board"))));
  gtk_window_present (GTK_WINDOW (window));
  wait_for (has_keyboard (GTK_WINDOW (window)));
  settle ();
}

guint
count_windows (void)
{
  return g_list_length (gtk_application_get_windows (GTK_APPLICATION (application)));
}

void
open_path (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (G_APPLICATION (application), &file, 1, "");
  wait_for (!bw_document_is_busy (document));
  settle ();
}

void
show_level (const BwLevel *level)
{
  g_autoptr (BwCollection) collection = bw_collection_new_single (level);

  bw_editor_end (editor);
  bw_document_reset (document, &(BwLoaded){ collection }, NULL);
  settle ();
}

void
show_rows (const char *rows)
{
  g_autoptr (BwLevel) level = level_from (rows);

  show_level (level);
}

void
activate (const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (window), name, target));
  settle ();
}

void
set_animations (gboolean are_on)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", are_on, NULL);
}

typedef struct
{
  GTestFunc run;
} Test;

static void
run_with_window (gconstpointer test)
{
  /* Dialogs that slide in would dodge the clicks. */
  set_animations (FALSE);
  use_window (bw_application_add_window (application));
  ((const Test *) test)->run ();
  for (const GList *link; (link = gtk_application_get_windows (GTK_APPLICATION (application)));)
    {
      BwDocument *open = bw_editor_document (bw_window_editor (link->data));
      guint count = count_windows ();

      bw_document_end (open);
      wait_for (count_windows () < count);
    }
  g_clear_object (&window);
  xdotool ("mousemove 0 0");
}

void
add_window_test (const char *path, GTestFunc test)
{
  g_test_add_data_func_full (path, g_memdup2 (&(Test){ test }, sizeof (Test)), run_with_window,
                             g_free);
}

/* The private bus has no session manager; tests/desktop/logout brings one. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize count, gpointer data)
{
  for (gsize i = 0; i < count; i++)
    if (g_str_equal (fields[i].key, "MESSAGE") && strstr (fields[i].value, ".Inhibit failed"))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, count, data);
}

void
init_window_tests (int *argc, char ***argv)
{
  init_tests (argc, argv);
  g_log_set_writer_func (write_log, NULL, NULL);
#if GTK_CHECK_VERSION(4, 18, 0)
  /* Whatever portal the machine has is no part of these tests. */
  gtk_disable_portals ();
#endif
  bw_host_init_locale ();
  application = bw_application_new (G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
}
