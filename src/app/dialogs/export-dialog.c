/* Chooses what to export and how, before any file dialog: the portal takes no extension later. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/skins.h"
#include "editor/exporting.h"

typedef struct
{
  BwEditor *editor;
  GtkBuilder *builder;
  GtkDropDown *format;
  GtkCheckButton *picked_only, *for_game;
  GtkLabel *remarks;
} Dialog;

/* The next export is most often like the last. */
static guint last_format = 1;

static BwExportChoice
read_choice (const Dialog *dialog)
{
  BwExportChoice choice = { .picked_only = gtk_check_button_get_active (dialog->picked_only),
                            .skin = bw_current_skin () };
  guint position = gtk_drop_down_get_selected (dialog->format);
  guint n_formats = 0;

  while (bw_formats[n_formats])
    n_formats++;
  if (position < n_formats)
    choice.format = bw_formats[position];
  else
    choice.picture = &bw_picture_formats[position - n_formats];
  if (choice.format == &bw_format_bxa && gtk_check_button_get_active (dialog->for_game))
    choice.encoding = "GB18030";
  return choice;
}

static void
update (Dialog *dialog)
{
  BwExportChoice choice = read_choice (dialog);
  g_autofree char *remarks = bw_editor_describe_export (dialog->editor, &choice);

  gtk_widget_set_sensitive (GTK_WIDGET (dialog->for_game), choice.format == &bw_format_bxa);
  gtk_label_set_text (dialog->remarks, remarks);
  gtk_widget_set_visible (GTK_WIDGET (dialog->remarks), *remarks != '\0');
}

static void
add_name (GtkStringList *names, const char *label, const char *extension)
{
  gtk_string_list_take (names, g_strdup_printf ("%s (.%s)", label, extension));
}

static void
fill_formats (GtkDropDown *drop_down)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (const BwFormat *const *format = bw_formats; *format; format++)
    add_name (names, bw_format_label (*format), (*format)->name);
  for (const BwPictureFormat *picture = bw_picture_formats; picture->extension; picture++)
    add_name (names, _ (picture->label), picture->extension);
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (drop_down, last_format);
  bw_set_accessible_name (GTK_WIDGET (drop_down), _ ("Format"));
}

static void
on_answer (const char *answer, gpointer data)
{
  g_autofree Dialog *dialog = data;
  BwExportChoice choice = read_choice (dialog);

  last_format = gtk_drop_down_get_selected (dialog->format);
  g_signal_handlers_disconnect_by_data (dialog->format, dialog);
  g_signal_handlers_disconnect_by_data (dialog->picked_only, dialog);
  if (g_str_equal (answer, "export"))
    bw_editor_export (dialog->editor, &choice);
  g_object_unref (dialog->editor);
  g_object_unref (dialog->builder);
}

void
bw_show_export_dialog (BwWindow *parent)
{
  BwEditor *editor = bw_window_editor (parent);
  GtkBuilder *builder = gtk_builder_new_from_resource (BW_RESOURCES "/export-dialog.ui");
  Dialog *dialog = g_new (Dialog, 1);
  guint count = bw_editor_picked (editor)->len;

  *dialog = (Dialog){ g_object_ref (editor),
                      builder,
                      GTK_DROP_DOWN (gtk_builder_get_object (builder, "format")),
                      GTK_CHECK_BUTTON (gtk_builder_get_object (builder, "picked_only")),
                      GTK_CHECK_BUTTON (gtk_builder_get_object (builder, "for_game")),
                      GTK_LABEL (gtk_builder_get_object (builder, "remarks")) };
  fill_formats (dialog->format);
  gtk_check_button_set_label (dialog->picked_only,
                              count > 1 ? _ ("_Only the selected levels") : _ ("_Only this level"));
  gtk_check_button_set_active (dialog->picked_only, count > 1);
  g_signal_connect_swapped (dialog->format, "notify::selected", G_CALLBACK (update), dialog);
  g_signal_connect_swapped (dialog->picked_only, "toggled", G_CALLBACK (update), dialog);
  update (dialog);
  bw_ask (
      GTK_WINDOW (parent),
      &(BwQuestion){ _ ("Export"),
                     NULL,
                     { { "cancel", _ ("_Cancel") }, { "export", _ ("_Export…"), BW_SUGGESTED } },
                     on_answer,
                     dialog },
      GTK_WIDGET (gtk_builder_get_object (builder, "form")));
}
