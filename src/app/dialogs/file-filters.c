#include <glib/gi18n.h>

#include "app/dialogs/dialogs.h"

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

GListModel *
bw_open_filters_new (void)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  GtkFileFilter *levels = add_filter (filters, _("Level files"));

  for (const BwFormat *const *format = bw_formats; *format; format++)
    {
      add_extensions (levels, *format);
      add_format (filters, *format);
    }
  gtk_file_filter_add_pattern (add_filter (filters, _("All files")), "*");
  return G_LIST_MODEL (filters);
}

GListModel *
bw_save_filters_new (const BwFormat *format)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);

  /* No other format: picking a filter would not change what is written. */
  add_format (filters, format);
  gtk_file_filter_add_pattern (add_filter (filters, _("All files")), "*");
  return G_LIST_MODEL (filters);
}
