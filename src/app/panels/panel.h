/* A part of the window that is made from a template and follows the editor. */
#pragma once

#include "app/look.h"
#include "editor/editor.h"

#define BW_TYPE_PANEL (bw_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (BwPanel, bw_panel, BW, PANEL, GtkBox)

/* A plain BwPanel can be a placeholder: its property "deferred" names the type of a panel that is
 * built when it is first shown. That keeps the start quick. */
struct _BwPanelClass
{
  GtkBoxClass parent;
  /* Called once the panel is attached, and then after each of the properties and signals in
   * `follows`. Those belong to the editor, its analysis, its document or that document's file, and
   * are parted by spaces. */
  void (*update) (BwPanel *self, BwEditor *editor);
  const char *follows;
};

/* The template is ui/`name`.ui. */
void bw_panel_class_set_up (BwPanelClass *klass, const char *name,
                            void (*update) (BwPanel *self, BwEditor *editor), const char *follows);
/* Gives `editor` to each panel under `widget`. */
void bw_panels_attach (GtkWidget *widget, BwEditor *editor);
/* The editor of the panel that `widget` is, or is inside; NULL until that is attached. */
BwEditor *bw_panel_editor (gpointer widget);

/* Defines a panel's type. It goes after the type's struct, and before its class_init function. */
#define BW_DEFINE_PANEL(Type, type)                                                                \
  G_DEFINE_FINAL_TYPE (Type, type, BW_TYPE_PANEL)                                                  \
  static void type##_init (Type *self) { gtk_widget_init_template (GTK_WIDGET (self)); }
