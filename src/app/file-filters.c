#include "app/file-filters.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>

static GtkFileFilter *
add_filter (GListStore *filters, const char *name)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  g_list_store_append (filters, filter);
  return filter;
}

static void
add_extensions (GtkFileFilter *filter, const BwFormat *format)
{
  for (const char *const *extension = format->extensions; *extension; extension++)
    gtk_file_filter_add_suffix (filter, *extension);
}

static void
add_format (GListStore *filters, const BwFormat *format)
{
  g_autofree char *name = g_strdup_printf ("%s (.%s)", bw_format_label (format), format->name);

  add_extensions (add_filter (filters, name), format);
}

static void
add_pictures (GListStore *filters)
{
  GtkFileFilter *filter = add_filter (filters, _ ("Pictures"));

  for (const char *const *extension = (const char *const[]){ "png", "bmp", "jpg", "jpeg", NULL };
       *extension; extension++)
    gtk_file_filter_add_suffix (filter, *extension);
}

static void
add_everything (GListStore *filters)
{
  gtk_file_filter_add_pattern (add_filter (filters, _ ("All files")), "*");
}

GListModel *
bw_file_filters_new (const BwFileRequest *request)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  gboolean imports = request->action == BW_CHOOSE_TO_IMPORT;

  /* A game's own file can have any name. */
  if (imports)
    add_everything (filters);

  GtkFileFilter *levels = imports || request->action == BW_CHOOSE_TO_OPEN
                              ? add_filter (filters, _ ("Level files"))
                              : NULL;

  for (const BwFormat *const *format = bw_formats; levels && *format; format++)
    {
      add_extensions (levels, *format);
      add_format (filters, *format);
    }
  if (levels || request->action == BW_CHOOSE_PICTURE)
    add_pictures (filters);
  /* A save offers only its own format, since picking another filter would not change what is
   * written. */
  if (request->format)
    add_format (filters, request->format);
  if (!imports && g_list_model_get_n_items (G_LIST_MODEL (filters)) > 0)
    add_everything (filters);
  return G_LIST_MODEL (filters);
}
