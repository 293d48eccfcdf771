/* Keeps the keyboard on something that is in view. */
#include "app/window/window-private.h"
#include "app/window/window-setup.h"

/* Menus and lists unmap their own parts as they turn pages and scroll, so for those parts the whole
 * menu or list counts. */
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

/* A menu that closes leaves the focus on its button. There Space would open the menu again, when
 * the designer means to paint. */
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

/* Waits until GTK has finished moving the focus. `old` had the focus, and may be NULL. */
static void
rescue_soon (GtkWidget *board, GtkWidget *old)
{
  gboolean was_in_menu = old && gtk_widget_get_ancestor (old, GTK_TYPE_POPOVER);

  g_idle_add_full (G_PRIORITY_HIGH, was_in_menu ? rescue_from_menu : rescue, g_object_ref (board),
                   g_object_unref);
}

static void
on_focus (BwWindow *self)
{
  g_autoptr (GtkWidget) old = g_signal_group_dup_target (self->focus_watch);

  g_signal_group_set_target (self->focus_watch, gtk_window_get_focus (GTK_WINDOW (self)));
  if (self->canvas && gtk_widget_get_mapped (self->canvas))
    rescue_soon (self->canvas, old);
}

void
bw_window_keep_focus (BwWindow *self)
{
  self->focus_watch = g_signal_group_new (GTK_TYPE_WIDGET);
  g_signal_group_connect_object (self->focus_watch, "unmap", G_CALLBACK (rescue_soon), self->canvas,
                                 G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus), NULL);
}
