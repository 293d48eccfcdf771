/* The form that filters levels by verdict, size and number of boxes. */
#include <glib/gi18n.h>

#include "app/overview/overview.h"

enum
{
  MAX_LIMIT = 9999
};

struct _BwFilterForm
{
  BwPanel parent;
  GtkGrid *grid;
  GtkDropDown *verdict;
  GtkSpinButton *least[BW_N_RANGES], *most[BW_N_RANGES];
  gboolean syncing;
};

G_DEFINE_FINAL_TYPE (BwFilterForm, bw_filter_form, BW_TYPE_PANEL)

static void
update (BwPanel *panel, BwEditor *editor)
{
  BwFilterForm *self = BW_FILTER_FORM (panel);
  const BwLevelQuery *query = bw_level_selection_query (bw_editor_levels (editor));

  self->syncing = TRUE;
  gtk_drop_down_set_selected (self->verdict, query->filter);
  for (int i = 0; i < BW_N_RANGES; i++)
    {
      gtk_spin_button_set_value (self->least[i], query->ranges[i].least);
      gtk_spin_button_set_value (self->most[i], query->ranges[i].most);
    }
  self->syncing = FALSE;
}

static void
on_changed (BwFilterForm *self)
{
  if (self->syncing || !bw_panel_editor (self))
    return;

  BwLevelQuery query = *bw_level_selection_query (bw_editor_levels (bw_panel_editor (self)));

  query.filter = gtk_drop_down_get_selected (self->verdict);
  for (int i = 0; i < BW_N_RANGES; i++)
    query.ranges[i] = (BwFilterRange){ gtk_spin_button_get_value_as_int (self->least[i]),
                                       gtk_spin_button_get_value_as_int (self->most[i]) };
  bw_level_selection_set_query (bw_editor_levels (bw_panel_editor (self)), &query);
}

static GtkSpinButton *
add_limit (BwFilterForm *self, int column, int row, const char *name)
{
  GtkSpinButton *spin = g_object_new (GTK_TYPE_SPIN_BUTTON, "width-chars", 4, NULL);

  bw_spin_set_up (spin, 0, MAX_LIMIT, 0);
  bw_spin_name_zero (spin, _ ("Any"));
  bw_set_accessible_name (GTK_WIDGET (spin), name);
  bw_follow (spin, "value-changed", on_changed, self);
  gtk_grid_attach (self->grid, GTK_WIDGET (spin), column, row, 1, 1);
  return spin;
}

static void
bw_filter_form_class_init (BwFilterFormClass *klass)
{
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "filter-form", update, "picked");
  BW_BIND_CHILDREN (klass, BwFilterForm, grid, verdict);
  BW_BIND_CALLBACKS (klass, on_changed);
}

static void
bw_filter_form_init (BwFilterForm *self)
{
  const char *names[BW_N_RANGES] = { _ ("Width"), _ ("Height"), _ ("Boxes") };

  gtk_widget_init_template (GTK_WIDGET (self));
  bw_set_accessible_name (GTK_WIDGET (self->verdict), _ ("Verdict"));
  for (int i = 0; i < BW_N_RANGES; i++)
    {
      g_autofree char *least = g_strdup_printf (_ ("%s: %s"), names[i], _ ("At least"));
      g_autofree char *most = g_strdup_printf (_ ("%s: %s"), names[i], _ ("At most"));

      gtk_grid_attach (self->grid, bw_label_new (names[i], NULL), 0, i + 2, 1, 1);
      self->least[i] = add_limit (self, 1, i + 2, least);
      self->most[i] = add_limit (self, 2, i + 2, most);
    }
}
