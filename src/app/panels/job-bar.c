/* A row for each of the document's jobs that takes long, with its progress and a button to cancel.
 */
#include "app/panels/panels.h"

/* Milliseconds; a job that ends before the first poll is never shown. */
enum
{
  POLL_INTERVAL = 200
};

struct _BwJobBar
{
  BwPanel parent;
  GHashTable *rows; /* the GtkBuilder of each job's row; NULL while nothing polls */
};

BW_DEFINE_PANEL (BwJobBar, bw_job_bar)

static GtkBuilder *
row_new (BwJob *job)
{
  GtkBuilder *builder = gtk_builder_new_from_resource (BW_RESOURCES "/job-row.ui");

  g_object_set (bw_built (builder, "title"), "label", bw_job_title (job), NULL);
  bw_follow (bw_built (builder, "cancel"), "clicked", bw_job_cancel, job);
  return builder;
}

static gboolean
remove_if_ended (gpointer job, gpointer builder, gpointer bar)
{
  GtkWidget *row = bw_built (builder, "row");
  GListModel *jobs = bw_jobs_list (bw_document_jobs (bw_editor_document (bw_panel_editor (bar))));
  gboolean has_ended = !g_list_store_find (G_LIST_STORE (jobs), job, NULL);

  if (has_ended && gtk_widget_get_parent (row))
    gtk_box_remove (bar, row);
  return has_ended;
}

static gboolean
poll_jobs (gpointer bar)
{
  BwJobBar *self = bar;
  GListModel *jobs = bw_jobs_list (bw_document_jobs (bw_editor_document (bw_panel_editor (self))));

  for (guint i = 0; gtk_widget_get_root (bar) && i < g_list_model_get_n_items (jobs); i++)
    {
      g_autoptr (BwJob) job = g_list_model_get_item (jobs, i);
      GtkBuilder *row = g_hash_table_lookup (self->rows, job);

      if (!row)
        {
          g_hash_table_insert (self->rows, g_object_ref (job), row = row_new (job));
          gtk_box_append (bar, bw_built (row, "row"));
        }
      gtk_progress_bar_set_fraction (bw_built (row, "progress"),
                                     bw_job_progress (job)->permille / 1000.0);
    }
  if (g_list_model_get_n_items (jobs) == 0)
    g_clear_pointer (&self->rows, g_hash_table_unref);
  return self->rows != NULL;
}

static void
update (BwPanel *panel, BwEditor *editor)
{
  BwJobBar *self = BW_JOB_BAR (panel);

  if (self->rows)
    g_hash_table_foreach_remove (self->rows, remove_if_ended, self);
  else if (bw_document_is_busy (bw_editor_document (editor)))
    {
      self->rows = g_hash_table_new_full (NULL, NULL, g_object_unref, g_object_unref);
      g_timeout_add_full (G_PRIORITY_DEFAULT, POLL_INTERVAL, poll_jobs, g_object_ref (self),
                          g_object_unref);
    }
}

static void
bw_job_bar_class_init (BwJobBarClass *klass)
{
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "job-bar", update, "busy");
}
