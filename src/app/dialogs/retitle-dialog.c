/* Asks for a pattern for the picked levels' titles, and shows what it makes of the first few. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/dialogs.h"
#include "core/titles.h"
#include "editor/commands/collection-edits.h"

enum
{
  PREVIEWS = 4
};

typedef struct
{
  BwEditor *editor;
  GtkWidget *form, *pattern, *first;
  GtkWidget *old_titles[PREVIEWS], *new_titles[PREVIEWS];
} Dialog;

static guint
first_number (const Dialog *self)
{
  return gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->first));
}

/* Shows the first few levels and the last one. */
static void
preview (const Dialog *self)
{
  const GArray *picked = bw_editor_picked (self->editor);

  for (guint i = 0; i < MIN (PREVIEWS, picked->len) && self->new_titles[i]; i++)
    {
      guint place = i == PREVIEWS - 1 ? picked->len - 1 : i;
      const char *old = bw_level_title (
          bw_collection_get (bw_editor_collection (self->editor), bw_indices_get (picked, place)));
      g_autofree char *title = bw_title_from_pattern (
          gtk_editable_get_text (GTK_EDITABLE (self->pattern)), old, first_number (self) + place);

      gtk_label_set_text (GTK_LABEL (self->old_titles[i]), *old ? old : _ ("Untitled"));
      gtk_label_set_text (GTK_LABEL (self->new_titles[i]), *title ? title : _ ("Untitled"));
    }
}

static void
on_answer (const char *id, gpointer data)
{
  g_autofree Dialog *self = data;

  g_signal_handlers_disconnect_by_data (self->pattern, self);
  g_signal_handlers_disconnect_by_data (self->first, self);
  gtk_spin_button_update (GTK_SPIN_BUTTON (self->first));
  if (g_str_equal (id, "retitle"))
    bw_command_retitle_levels (self->editor, gtk_editable_get_text (GTK_EDITABLE (self->pattern)),
                               first_number (self));
  g_object_unref (self->form);
  g_object_unref (self->editor);
}

static GtkWidget *
add_title (GtkGrid *grid, int column, int row, const char *css_class)
{
  GtkWidget *label = bw_label_new (NULL, css_class);

  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, "hexpand", TRUE,
                NULL);
  gtk_grid_attach (grid, label, column, row, 1, 1);
  return label;
}

static void
build_preview (Dialog *self, GtkGrid *grid, guint count)
{
  for (int i = 0; i < (int) MIN (PREVIEWS, count); i++)
    {
      int row = i == PREVIEWS - 1 && count > PREVIEWS ? i + 1 : i;

      if (row > i)
        gtk_grid_attach (grid, bw_label_new ("…", "dim-label"), 0, i, 1, 1);
      self->old_titles[i] = add_title (grid, 0, row, "dim-label");
      gtk_grid_attach (grid, bw_label_new ("→", "dim-label"), 1, row, 1, 1);
      self->new_titles[i] = add_title (grid, 2, row, NULL);
    }
}

void
bw_show_retitle_dialog (BwWindow *parent)
{
  Dialog *self = g_new0 (Dialog, 1);
  const GArray *picked = bw_editor_picked (bw_window_editor (parent));
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (BW_RESOURCES "/retitle-dialog.ui");
  g_autofree char *body = g_strdup_printf (
      ngettext ("For %u selected level", "For %u selected levels", picked->len), picked->len);

  self->editor = g_object_ref (bw_window_editor (parent));
  self->form = g_object_ref (bw_built (builder, "form"));
  self->pattern = bw_built (builder, "pattern");
  self->first = bw_built (builder, "first");
  bw_spin_set_up (GTK_SPIN_BUTTON (self->first), 0, BW_MAX_LEVELS,
                  (int) bw_indices_get (picked, 0) + 1);
  build_preview (self, bw_built (builder, "preview"), picked->len);
  g_signal_connect_swapped (self->pattern, "changed", G_CALLBACK (preview), self);
  g_signal_connect_swapped (self->first, "value-changed", G_CALLBACK (preview), self);
  preview (self);
  bw_ask (GTK_WINDOW (parent),
          &(BwQuestion){ _ ("Retitle"),
                         body,
                         { { "cancel", _ ("_Cancel") }, { "retitle", _ ("_Apply"), BW_SUGGESTED } },
                         .answered = on_answer,
                         .data = self },
          self->form);
  gtk_widget_grab_focus (self->pattern);
}
