/* The actions that work on many levels at once. */
#include <glib/gi18n.h>

#include "app/action-table.h"
#include "app/compat.h"
#include "app/panels/level-list.h"
#include "app/window-private.h"

static void
sort_by_size (BwEditor *editor)
{
  bw_editor_sort_levels (editor, BW_SORT_SIZE);
}

static void
sort_by_boxes (BwEditor *editor)
{
  bw_editor_sort_levels (editor, BW_SORT_BOXES);
}

static void
sort_by_solution (BwEditor *editor)
{
  bw_editor_sort_levels (editor, BW_SORT_SOLUTION);
}

static void
find_levels (BwWindow *self)
{
  gtk_widget_set_visible (self->level_list, TRUE);
  bw_level_list_start_search (BW_LEVEL_LIST (self->level_list));
}

static void
select_all (BwWindow *self)
{
  bw_level_list_select_all (BW_LEVEL_LIST (self->level_list));
}

static void
show_history (BwWindow *self)
{
  bw_window_show_page (self, "history");
}

static void
on_author (const char *answer, gpointer data)
{
  g_autoptr (GtkEntry) entry = data;

  if (g_str_equal (answer, "set"))
    bw_editor_set_authors (g_object_get_data (G_OBJECT (entry), "editor"),
                           gtk_editable_get_text (GTK_EDITABLE (entry)));
}

static void
set_author (BwWindow *self)
{
  guint count = self->editor->picked->len;
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text",
                                   bw_texts_get (&self->editor->level->texts, BW_TEXT_AUTHOR),
                                   "activates-default", TRUE, NULL);
  g_autofree char *body =
      g_strdup_printf (ngettext ("For %u selected level", "For %u selected levels", count), count);
  BwQuestion question = {
    _("Set Author"), body, entry,
       { { "cancel", _("_Cancel") }, { "set", _("_Apply"), ADW_RESPONSE_SUGGESTED } } };

  g_object_set_data_full (G_OBJECT (entry), "editor", g_object_ref (self->editor), g_object_unref);
  bw_set_accessible_name (entry, _("Author"));
  bw_ask (GTK_WINDOW (self), &question, on_author, g_object_ref_sink (entry));
  gtk_widget_grab_focus (entry);
}

void
bw_window_add_level_actions (BwWindow *self)
{
  static const BwAction actions[] = {
    { "keep-variant", BW_IN_DESIGN, bw_editor_keep_variant },
    { "sort-by-size", BW_IN_DESIGN, sort_by_size },
    { "sort-by-boxes", BW_IN_DESIGN, sort_by_boxes },
    { "sort-by-solution", BW_IN_DESIGN, sort_by_solution },
    { "set-author", BW_IN_DESIGN, .on_window = set_author },
    { "find-levels", .on_window = find_levels },
    { "select-all-levels", .on_window = select_all },
    { "show-history", .on_window = show_history },
  };

  bw_window_add_table (self, actions, G_N_ELEMENTS (actions));
}
