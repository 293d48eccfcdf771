/* The dialog that chooses what to export and how. It comes before the file dialog, since the portal
 * allows no change of the extension afterwards. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/dialogs/export-preview.h"
#include "app/skins.h"
#include "editor/commands/export.h"

typedef struct
{
  BwEditor *editor;
  GtkBuilder *builder;
  GtkEditable *symbols[BW_N_ROLES];
  GCancellable *preview;
} Dialog;

static const struct
{
  const char *id;
  BwExportOptions option;
} parts[] = {
  { "picked_only", 0 },
  { "solutions", BW_OPTION_SOLUTIONS },
  { "testers", BW_OPTION_TESTERS },
  { "notes", BW_OPTION_NOTES },
  { "for_game", BW_OPTION_FOR_GAME },
  { "per_level", BW_OPTION_PER_LEVEL },
  { "layered", BW_OPTION_LAYERS },
  { "skin", BW_OPTION_SKIN },
  { "tile_row", BW_OPTION_TILE_SIZE },
  { "legend_row", BW_OPTION_LEGEND },
};

static GtkWidget *
part (const Dialog *dialog, const char *id)
{
  return bw_built (dialog->builder, id);
}

static gboolean
is_on (const Dialog *dialog, const char *id)
{
  return gtk_check_button_get_active (GTK_CHECK_BUTTON (part (dialog, id)));
}

static void
turn (const Dialog *dialog, const char *id, gboolean on)
{
  gtk_check_button_set_active (GTK_CHECK_BUTTON (part (dialog, id)), on);
}

static BwExportChoice
read_choice (const Dialog *dialog)
{
  BwExportChoice choice = {
    .format = &bw_format_bxa,
    .picked_only = is_on (dialog, "picked_only"),
    .for_game = is_on (dialog, "for_game"),
    .per_level = is_on (dialog, "per_level"),
    .is_layered = is_on (dialog, "layered"),
    .has_own_art = !is_on (dialog, "skin"),
    .strip = BW_STRIP_STALE | (is_on (dialog, "solutions") ? 0 : BW_STRIP_SOLUTIONS)
             | (is_on (dialog, "notes") ? 0 : BW_STRIP_NOTES),
    .tile_size = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (part (dialog, "tile_size"))),
    .with_testers = is_on (dialog, "testers"),
    .skin = bw_current_skin (),
  };

  bw_export_choice_set_format (
      &choice, gtk_drop_down_get_selected (GTK_DROP_DOWN (part (dialog, "format"))));
  for (guint role = 0; role < BW_N_ROLES; role++)
    g_strlcpy (choice.legend.symbols[role], gtk_editable_get_text (dialog->symbols[role]),
               BW_SYMBOL_SIZE);
  return choice;
}

static void
stop_preview (Dialog *dialog)
{
  g_cancellable_cancel (dialog->preview);
  g_clear_object (&dialog->preview);
}

/* A brick is written as a wall, and the outside as land, unless they have symbols. */
static const char *
find_placeholder (const BwExportChoice *choice, BwCellRole role)
{
  BwCellRole like = role == BW_BRICK ? BW_WALL : role == BW_OUTSIDE ? BW_LAND : role;

  return *choice->legend.symbols[like] ? choice->legend.symbols[like]
                                       : bw_game_default_symbol (choice->game, like);
}

static void
update (Dialog *dialog)
{
  BwExportChoice choice = read_choice (dialog);
  BwExportOptions options =
      bw_export_choice_options (&choice) & ~(choice.skin ? 0 : BW_OPTION_SKIN);
  BwExportContent *content = bw_export_content_of (dialog->editor, &choice);
  g_autofree char *remarks = bw_export_describe (dialog->editor, content);

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i].option)
      gtk_widget_set_visible (part (dialog, parts[i].id), (options & parts[i].option) != 0);
  for (guint role = 0; choice.game && role < BW_N_ROLES; role++)
    gtk_entry_set_placeholder_text (GTK_ENTRY (dialog->symbols[role]),
                                    find_placeholder (&choice, role));
  gtk_widget_set_sensitive (part (dialog, "testers"), is_on (dialog, "solutions"));
  gtk_label_set_text (GTK_LABEL (part (dialog, "remarks")), remarks);
  gtk_widget_set_visible (part (dialog, "remarks"), *remarks != '\0');
  gtk_widget_set_visible (part (dialog, "copy"), bw_can_copy_export (content));
  stop_preview (dialog);
  dialog->preview = g_cancellable_new ();
  bw_preview_export (dialog->builder, content, dialog->preview);
}

static void
on_format_chosen (Dialog *dialog)
{
  BwExportChoice choice = read_choice (dialog);

  turn (dialog, "solutions", !bw_export_choice_is_for_others (&choice));
  if (bw_export_choice_is_animation (&choice))
    turn (dialog, "picked_only", TRUE);
  update (dialog);
}

static void
on_copy (Dialog *dialog)
{
  BwExportChoice choice = read_choice (dialog);
  BwDocument *document = bw_editor_document (dialog->editor);

  bw_document_read (document);
  bw_copy_export (document, bw_export_content_of (dialog->editor, &choice),
                  gtk_widget_get_clipboard (part (dialog, "copy")));
}

static void
fill_formats (GtkDropDown *drop_down, guint selected)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  BwExportChoice each = { 0 };

  for (guint i = 0; bw_export_choice_set_format (&each, i); i++)
    gtk_string_list_take (names, g_strdup_printf ("%s (.%s)", bw_export_choice_label (&each),
                                                  bw_export_choice_extension (&each)));
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (drop_down, selected);
  bw_set_accessible_name (GTK_WIDGET (drop_down), _ ("Format"));
}

static void
fill_legend (Dialog *dialog, const BwLegend *legend)
{
  GtkGrid *grid = GTK_GRID (part (dialog, "legend"));

  for (int role = 0; role < BW_N_ROLES; role++)
    {
      const char *name = bw_role_label (role);
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "wrap", TRUE,
                                       "hexpand", TRUE, NULL);
      /* A character has up to four bytes. */
      GtkWidget *entry =
          g_object_new (GTK_TYPE_ENTRY, "text", legend->symbols[role], "width-chars", 3,
                        "max-width-chars", 3, "max-length", (BW_SYMBOL_SIZE - 1) / 4, NULL);

      bw_set_accessible_name (entry, name);
      gtk_grid_attach (grid, label, role % 2 * 2, role / 2, 1, 1);
      gtk_grid_attach (grid, entry, role % 2 * 2 + 1, role / 2, 1, 1);
      dialog->symbols[role] = GTK_EDITABLE (entry);
    }
}

static void
fill (Dialog *dialog)
{
  BwExportChoice last = bw_document_export_choice (bw_editor_document (dialog->editor));
  guint count = bw_editor_picked (dialog->editor)->len;

  fill_formats (GTK_DROP_DOWN (part (dialog, "format")), bw_export_choice_format (&last));
  fill_legend (dialog, &last.legend);
  gtk_check_button_set_label (GTK_CHECK_BUTTON (part (dialog, "picked_only")),
                              count > 1 ? _ ("_Only the selected levels") : _ ("_Only this level"));
  turn (dialog, "picked_only", count > 1 || bw_export_choice_is_animation (&last));
  turn (dialog, "solutions", !(last.strip & BW_STRIP_SOLUTIONS));
  turn (dialog, "notes", !(last.strip & BW_STRIP_NOTES));
  turn (dialog, "for_game", last.for_game);
  turn (dialog, "per_level", last.per_level);
  turn (dialog, "layered", last.is_layered);
  turn (dialog, "skin", !last.has_own_art);
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (part (dialog, "tile_size")), 1, BW_MAX_TILE_SIZE);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (part (dialog, "tile_size")), last.tile_size);
  bw_set_accessible_name (part (dialog, "picture"), _ ("Preview"));
}

static void
on_answer (const char *answer, gpointer data)
{
  g_autofree Dialog *dialog = data;
  g_autoptr (GSList) objects = gtk_builder_get_objects (dialog->builder);

  gtk_spin_button_update (GTK_SPIN_BUTTON (part (dialog, "tile_size")));

  BwExportChoice choice = read_choice (dialog);

  stop_preview (dialog);
  for (const GSList *link = objects; link; link = link->next)
    g_signal_handlers_disconnect_by_data (link->data, dialog);
  for (guint role = 0; role < BW_N_ROLES; role++)
    g_signal_handlers_disconnect_by_data (dialog->symbols[role], dialog);
  if (g_str_equal (answer, "export"))
    bw_command_export (dialog->editor, &choice);
  g_object_unref (dialog->editor);
  g_object_unref (dialog->builder);
}

static void
watch (Dialog *dialog, GtkWidget *widget, const char *signal, void (*func) (Dialog *dialog))
{
  g_signal_connect_swapped (widget, signal, G_CALLBACK (func), dialog);
}

void
bw_show_export_dialog (BwWindow *parent)
{
  Dialog *dialog = g_new (Dialog, 1);

  *dialog = (Dialog){ g_object_ref (bw_window_editor (parent)),
                      gtk_builder_new_from_resource (BW_RESOURCES "/export-dialog.ui") };
  fill (dialog);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (GTK_IS_CHECK_BUTTON (part (dialog, parts[i].id)))
      watch (dialog, part (dialog, parts[i].id), "toggled", update);
  for (guint role = 0; role < BW_N_ROLES; role++)
    watch (dialog, GTK_WIDGET (dialog->symbols[role]), "changed", update);
  watch (dialog, part (dialog, "tile_size"), "value-changed", update);
  watch (dialog, part (dialog, "format"), "notify::selected", on_format_chosen);
  watch (dialog, part (dialog, "copy"), "clicked", on_copy);
  update (dialog);
  bw_ask (
      GTK_WINDOW (parent),
      &(BwQuestion){ _ ("Export"),
                     NULL,
                     { { "cancel", _ ("_Cancel") }, { "export", _ ("_Export…"), BW_SUGGESTED } },
                     on_answer,
                     dialog },
      part (dialog, "form"));
}

void
bw_export_again (BwWindow *parent)
{
  if (!bw_document_export_again (bw_editor_document (bw_window_editor (parent)),
                                 bw_current_skin ()))
    bw_show_export_dialog (parent);
}
