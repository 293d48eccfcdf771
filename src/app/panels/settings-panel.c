/* The numbers that a kind of level has besides its map, such as a merge board's goal. */
#include <glib/gi18n.h>

#include "app/panels/panels.h"
#include "editor/commands/level-edits.h"

struct _BwSettingsPanel
{
  BwPanel parent;
  GtkGrid *grid;
  const BwKind *kind;
};

BW_DEFINE_PANEL (BwSettingsPanel, bw_settings_panel)

static void update (BwPanel *panel, BwEditor *editor);

static void
on_value_changed (GtkSpinButton *spin, GtkGrid *grid)
{
  BwEditor *editor = bw_panel_editor (grid);
  int row = 0;

  gtk_grid_query_child (grid, GTK_WIDGET (spin), NULL, &row, NULL, NULL);
  bw_command_set_setting (editor, row, gtk_spin_button_get_value_as_int (spin));
  /* A refused value goes back. */
  update (BW_PANEL (gtk_widget_get_parent (GTK_WIDGET (grid))), editor);
}

static void
add_row (GtkGrid *grid, const BwSetting *setting, int row)
{
  GtkSpinButton *spin =
      g_object_new (GTK_TYPE_SPIN_BUTTON, "width-chars", 5, "max-width-chars", 5, NULL);

  bw_spin_set_up (spin, (int) setting->min, (int) setting->max, (int) setting->min);
  gtk_spin_button_set_increments (spin, setting->step, 10.0 * setting->step);
  bw_spin_name_zero (spin, _ ("None"));
  bw_set_accessible_name (GTK_WIDGET (spin), _ (setting->label));
  g_signal_connect (spin, "value-changed", G_CALLBACK (on_value_changed), grid);
  gtk_grid_attach (grid, bw_wrapping_label_new (_ (setting->label), NULL), 0, row, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (spin), 1, row, 1, 1);
}

static void
update (BwPanel *panel, BwEditor *editor)
{
  BwSettingsPanel *self = BW_SETTINGS_PANEL (panel);
  const BwKind *kind = bw_editor_level (editor)->kind;

  if (self->kind != kind)
    {
      self->kind = kind;
      while (gtk_widget_get_first_child (GTK_WIDGET (self->grid)))
        gtk_grid_remove_row (self->grid, 0);
      for (guint i = 0; i < kind->n_settings; i++)
        add_row (self->grid, &kind->settings[i], (int) i);
    }
  for (guint i = 0; i < kind->n_settings; i++)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (gtk_grid_get_child_at (self->grid, 1, (int) i)),
                               (double) bw_editor_level (editor)->settings[i]);
  gtk_widget_set_visible (GTK_WIDGET (self), kind->n_settings > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self), !bw_editor_play (editor));
}

static void
bw_settings_panel_class_init (BwSettingsPanelClass *klass)
{
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "settings-panel", update, "level play");
  BW_BIND_CHILDREN (klass, BwSettingsPanel, grid);
}
