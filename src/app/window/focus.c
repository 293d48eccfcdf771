#include "app/window/focus.h"

#include "app/look.h"

/* Menus and lists unmap their own parts as they turn pages and scroll. */
static gboolean
is_in_view (GtkWidget *focus)
{
  GtkWidget *menu = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
  GtkWidget *list = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_LIST_BASE) : NULL;

  return focus && gtk_widget_get_mapped (menu ? menu : list ? list : focus);
}

static gboolean
rescue (gpointer board)
{
  GtkRoot *root = gtk_widget_get_root (board);

  if (root && gtk_widget_get_mapped (board) && !is_in_view (gtk_root_get_focus (root)))
    gtk_widget_grab_focus (board);
  return G_SOURCE_REMOVE;
}

/* On its button, Space would open a menu again where the designer means to paint. */
static gboolean
rescue_from_menu (gpointer board)
{
  GtkRoot *root = gtk_widget_get_root (board);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (gtk_widget_get_mapped (board) && GTK_IS_TOGGLE_BUTTON (focus)
      && GTK_IS_MENU_BUTTON (gtk_widget_get_parent (focus)))
    gtk_widget_grab_focus (board);
  return rescue (board);
}

/* Later, when GTK has put the focus wherever it will. `old` had it, and may be NULL. */
static void
rescue_soon (GtkWidget *board, GtkWidget *old)
{
  gboolean was_in_menu = old && gtk_widget_get_ancestor (old, GTK_TYPE_POPOVER);

  g_idle_add_full (G_PRIORITY_HIGH, was_in_menu ? rescue_from_menu : rescue, g_object_ref (board),
                   g_object_unref);
}

static const char watch_key[] = "bw-focus-watch";

static void
on_focus (GtkWidget *board, GParamSpec *property, GtkWindow *window)
{
  GSignalGroup *watch = g_object_get_data (G_OBJECT (window), watch_key);
  g_autoptr (GtkWidget) old = g_signal_group_dup_target (watch);

  g_signal_group_set_target (watch, gtk_window_get_focus (window));
  if (gtk_widget_get_mapped (board))
    rescue_soon (board, old);
}

void
bw_keep_focus (GtkWindow *window, GtkWidget *board)
{
  GSignalGroup *watch = g_signal_group_new (GTK_TYPE_WIDGET);

  g_object_set_data_full (G_OBJECT (window), watch_key, watch, g_object_unref);
  g_signal_group_connect_object (watch, "unmap", G_CALLBACK (rescue_soon), board,
                                 G_CONNECT_SWAPPED);
  bw_follow (window, "notify::focus-widget", on_focus, board);
}
