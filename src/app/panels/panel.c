#include "app/panels/panel.h"

typedef struct
{
  BwEditor *editor;
  GType deferred;
} BwPanelPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (BwPanel, bw_panel, GTK_TYPE_BOX)

BwEditor *
bw_panel_editor (gpointer widget)
{
  const BwPanelPrivate *own =
      bw_panel_get_instance_private (BW_PANEL (gtk_widget_get_ancestor (widget, BW_TYPE_PANEL)));

  return own->editor;
}

static void
on_change (BwPanel *self)
{
  BW_PANEL_GET_CLASS (self)->update (self, bw_panel_editor (self));
}

static void
follow (BwPanel *self, BwEditor *editor, const char *name)
{
  BwDocument *document = bw_editor_document (editor);
  GObject *const sources[] = { G_OBJECT (editor), G_OBJECT (bw_editor_analysis (editor)),
                               G_OBJECT (document), G_OBJECT (bw_document_file (document)) };
  g_autofree char *notify = g_strconcat ("notify::", name, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      gboolean is_property =
          g_object_class_find_property (G_OBJECT_GET_CLASS (sources[i]), name) != NULL;

      if (is_property || g_signal_lookup (name, G_OBJECT_TYPE (sources[i])))
        {
          bw_follow (sources[i], is_property ? notify : name, on_change, self);
          return;
        }
    }
  g_critical ("%s follows %s, which does not exist", G_OBJECT_TYPE_NAME (self), name);
}

static void
attach (GtkWidget *widget, BwEditor *editor)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    attach (child, editor);
  if (!BW_IS_PANEL (widget))
    return;

  BwPanel *self = BW_PANEL (widget);
  BwPanelPrivate *own = bw_panel_get_instance_private (self);
  const char *follows = BW_PANEL_GET_CLASS (self)->follows;
  g_auto (GStrv) names = follows ? g_strsplit (follows, " ", -1) : NULL;

  own->editor = g_object_ref (editor);
  for (int i = 0; names && names[i]; i++)
    follow (self, editor, names[i]);
  if (names)
    on_change (self);
}

void
bw_panels_attach (GtkWidget *widget, BwEditor *editor)
{
  attach (widget, editor);
  bw_name_by_tooltips (widget);
}

static void
map (GtkWidget *widget)
{
  BwPanelPrivate *own = bw_panel_get_instance_private (BW_PANEL (widget));

  if (own->deferred && !gtk_widget_get_first_child (widget))
    {
      gtk_box_append (GTK_BOX (widget), g_object_new (own->deferred, NULL));
      bw_panels_attach (gtk_widget_get_first_child (widget), own->editor);
    }
  GTK_WIDGET_CLASS (bw_panel_parent_class)->map (widget);
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  BwPanelPrivate *own = bw_panel_get_instance_private (BW_PANEL (object));

  own->deferred = g_value_get_gtype (value);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (object), GTK_ORIENTATION_VERTICAL);
}

static void
finalize (GObject *object)
{
  BwPanelPrivate *own = bw_panel_get_instance_private (BW_PANEL (object));

  g_clear_object (&own->editor);
  G_OBJECT_CLASS (bw_panel_parent_class)->finalize (object);
}

void
bw_panel_class_set_up (BwPanelClass *klass, const char *name,
                       void (*update) (BwPanel *self, BwEditor *editor), const char *follows)
{
  g_autofree char *path = g_strdup_printf (BW_RESOURCES "/%s.ui", name);

  klass->update = update;
  klass->follows = follows;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), path);
}

static void
bw_panel_class_init (BwPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = set_property;
  G_OBJECT_CLASS (klass)->finalize = finalize;
  GTK_WIDGET_CLASS (klass)->map = map;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_gtype ("deferred", NULL, NULL, BW_TYPE_PANEL, G_PARAM_WRITABLE));
}

static void
bw_panel_init (BwPanel *self)
{
}
