/* Shows the source of an import beside its result, for the user to correct and confirm. */
#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/dialogs.h"
#include "app/import/views.h"
#include "app/panels/tone.h"
#include "editor/import/lattice-edits.h"

enum
{
  WIDTH = 1080,
  HEIGHT = 740,
  NARROW_WIDTH = 720,  /* below it, the result lies under the source */
  LEGEND_HEIGHT = 230, /* at most */
  NARROW_LEGEND_HEIGHT = 140
};

G_DECLARE_FINAL_TYPE (BwImportDialog, bw_import_dialog, BW, IMPORT_DIALOG, AdwWindow)

struct _BwImportDialog
{
  AdwWindow parent;
  BwImporter *importer;
  BwPictureView *picture; /* or NULL */
  gboolean is_updating;
  guint arranging; /* an idle source */

  AdwWindowTitle *title;
  GtkWidget *accept, *panes, *source_title, *source_hint, *grid_controls, *pager, *previous, *next;
  GtkWidget *spinner, *verdict_row, *lower, *doubt_row, *use_skin, *place, *legend_title,
      *legend_room;
  AdwBin *source, *result, *legend;
  GtkStack *outcome;
  GtkScrolledWindow *symbols;
  GtkSpinButton *columns, *rows, *page;
  GtkToggleButton *whole;
  GtkImage *tone;
  GtkLabel *level_title, *page_count, *verdict, *doubts, *refusal;
};

G_DEFINE_FINAL_TYPE (BwImportDialog, bw_import_dialog, ADW_TYPE_WINDOW)

static void
show_value (GtkSpinButton *spin, int value)
{
  if (gtk_spin_button_get_value_as_int (spin) != value)
    gtk_spin_button_set_value (spin, value);
}

static void
show_result (BwImportDialog *self)
{
  const BwImportPage *page = bw_importer_page (self->importer);
  const char *title = page->grid->title;
  g_autofree char *text = g_strdup_printf ("%s · %s", page->verdict.headline, page->checks->tally);

  show_value (self->page, (int) page->index + 1);
  gtk_widget_set_sensitive (self->previous, page->index > 0);
  gtk_widget_set_sensitive (self->next, page->index + 1 < page->count);
  bw_label_update (self->level_title, title && *title ? title : _ ("Result"));
  bw_image_set_look (self->tone, bw_tone_look (page->verdict.tone));
  if (g_str_equal (text, gtk_label_get_text (self->verdict)))
    return;
  gtk_label_set_text (self->verdict, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->verdict), text);
  bw_announce (GTK_WIDGET (self), text);
}

static void
update (BwImportDialog *self)
{
  const BwImportSource *source = bw_importer_source (self->importer);
  const BwLattice *lattice = bw_importer_lattice (self->importer);
  gboolean is_reading = bw_importer_is_reading (self->importer);

  self->is_updating = TRUE;
  gtk_widget_set_sensitive (self->accept, source->import && !is_reading);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.undo",
                                 bw_importer_can_undo (self->importer));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.redo",
                                 bw_importer_can_redo (self->importer));
  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner), is_reading);
  gtk_widget_set_visible (self->grid_controls, lattice != NULL);
  gtk_widget_set_visible (self->source_title, lattice == NULL);
  gtk_widget_set_visible (self->place, lattice == NULL);
  gtk_widget_set_opacity (self->source_hint, lattice || !source->picture);
  if (lattice)
    {
      show_value (self->columns, lattice->columns);
      show_value (self->rows, lattice->rows);
    }
  if (source->import)
    show_result (self);
  self->is_updating = FALSE;
}

static void
on_read (BwImportDialog *self)
{
  const BwImportSource *source = bw_importer_source (self->importer);
  const GPtrArray *doubts = source->import ? source->import->guess->doubts : NULL;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; doubts && i < doubts->len; i++)
    g_string_append_printf (text, i > 0 ? "\n%s" : "%s", (const char *) doubts->pdata[i]);
  bw_label_update (self->doubts, text->str);
  gtk_widget_set_visible (self->doubt_row, text->len > 0);
  gtk_widget_set_visible (self->lower, source->import != NULL);
  gtk_widget_set_opacity (self->verdict_row, source->import != NULL);
  gtk_stack_set_visible_child_name (self->outcome, source->import ? "result" : "refusal");
  if (source->refusal)
    bw_label_update (self->refusal, source->refusal);
  /* The number of symbols changes with the grid. The list does not shrink, so that the picture
   * above it does not jump. */
  gtk_scrolled_window_set_min_content_height (self->symbols,
                                              gtk_widget_get_height (GTK_WIDGET (self->symbols)));
}

static void
on_accept (BwImportDialog *self)
{
  g_autoptr (BwImporter) importer = g_object_ref (self->importer);

  /* GTK turns Enter into a click a moment later, and new work may have begun since. */
  if (bw_importer_is_reading (importer))
    return;
  gtk_window_close (GTK_WINDOW (self));
  bw_importer_confirm (importer);
}

static void
on_divided (BwImportDialog *self)
{
  if (self->is_updating || !bw_importer_lattice (self->importer))
    return;

  BwLattice lattice = bw_lattice_divide (
      bw_importer_lattice (self->importer), gtk_spin_button_get_value_as_int (self->columns),
      gtk_spin_button_get_value_as_int (self->rows), bw_importer_picture_size (self->importer));

  bw_importer_set_lattice (self->importer, &lattice);
}

static void
on_whole (BwImportDialog *self)
{
  bw_picture_view_show_whole (self->picture, gtk_toggle_button_get_active (self->whole));
}

static void
on_place (BwImportDialog *self)
{
  BwLattice lattice = bw_lattice_suggest (bw_importer_picture_size (self->importer));

  gtk_widget_grab_focus (GTK_WIDGET (self->picture));
  bw_importer_set_lattice (self->importer, &lattice);
}

static void
on_page (BwImportDialog *self)
{
  if (!self->is_updating)
    bw_importer_set_page (self->importer, gtk_spin_button_get_value_as_int (self->page) - 1);
}

static void
turn_page (GtkWidget *dialog, const char *action, GVariant *step)
{
  BwImporter *importer = BW_IMPORT_DIALOG (dialog)->importer;

  if (bw_importer_source (importer)->import)
    bw_importer_set_page (importer,
                          bw_importer_page (importer)->index + g_variant_get_int32 (step));
}

static void
on_turn (BwImportDialog *self, GtkWidget *button)
{
  gtk_widget_activate_action (button, "import.turn", "i", button == self->next ? 1 : -1);
}

static void
on_swap (BwImportDialog *self)
{
  bw_importer_swap_boxes_and_slots (self->importer);
}

static void
undo (GtkWidget *dialog, const char *action, GVariant *unused)
{
  bw_importer_undo (BW_IMPORT_DIALOG (dialog)->importer);
}

static void
redo (GtkWidget *dialog, const char *action, GVariant *unused)
{
  bw_importer_redo (BW_IMPORT_DIALOG (dialog)->importer);
}

static void
on_use_skin (BwImportDialog *self)
{
  g_autoptr (BwImporter) importer = g_object_ref (self->importer);
  BwWindow *parent = BW_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (self)));

  gtk_window_close (GTK_WINDOW (self));
  bw_show_dropped_skin (parent, bw_importer_source (importer)->file);
}

static GtkSizeRequestMode
get_legend_mode (GtkWidget *room)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scrolled window does not ask what height its child needs at a width. */
static void
measure_legend (GtkWidget *room, GtkOrientation orientation, int width, int *least, int *natural,
                int *least_baseline, int *natural_baseline)
{
  GtkWidget *scroller = gtk_widget_get_first_child (room);
  int needed = 0;

  gtk_widget_measure (scroller, orientation, -1, least, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  gtk_widget_measure (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (scroller)), orientation,
                      width, NULL, &needed, NULL, NULL);
  *natural =
      MAX (*least, MIN (needed, width < NARROW_WIDTH ? NARROW_LEGEND_HEIGHT : LEGEND_HEIGHT));
}

static void
allocate_legend (GtkWidget *room, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (room), width, height, baseline, NULL);
}

static void
arrange (BwImportDialog *self, int width)
{
  gboolean is_narrow = width < NARROW_WIDTH;

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->panes), is_narrow
                                                                    ? GTK_ORIENTATION_VERTICAL
                                                                    : GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_set_visible (self->source_hint, !is_narrow);
  gtk_widget_set_visible (self->legend_title, !is_narrow);
  bw_set_css_class (GTK_WIDGET (self), "narrow", is_narrow);
}

static gboolean
arrange_later (gpointer dialog)
{
  BwImportDialog *self = dialog;

  self->arranging = 0;
  arrange (self, gtk_widget_get_width (dialog));
  return G_SOURCE_REMOVE;
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  BwImportDialog *self = BW_IMPORT_DIALOG (widget);

  GTK_WIDGET_CLASS (bw_import_dialog_parent_class)->size_allocate (widget, width, height, baseline);
  if (!self->arranging && (width < NARROW_WIDTH) != gtk_widget_has_css_class (widget, "narrow"))
    self->arranging = g_idle_add (arrange_later, self);
}

static void
unrealize (GtkWidget *widget)
{
  BwImportDialog *self = BW_IMPORT_DIALOG (widget);

  g_clear_handle_id (&self->arranging, g_source_remove);
  bw_importer_stop (self->importer);
  GTK_WIDGET_CLASS (bw_import_dialog_parent_class)->unrealize (widget);
}

static void
finalize (GObject *object)
{
  g_object_unref (BW_IMPORT_DIALOG (object)->importer);
  G_OBJECT_CLASS (bw_import_dialog_parent_class)->finalize (object);
}

static void
bw_import_dialog_class_init (BwImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = finalize;
  widget_class->size_allocate = size_allocate;
  widget_class->unrealize = unrealize;
  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCES "/import-dialog.ui");
  BW_BIND_CHILDREN (klass, BwImportDialog, title, accept, panes, source_title, source_hint,
                    grid_controls, pager, previous);
  BW_BIND_CHILDREN (klass, BwImportDialog, next, spinner, verdict_row, lower, doubt_row, use_skin,
                    place, legend_title);
  BW_BIND_CHILDREN (klass, BwImportDialog, source, result, outcome, symbols, columns, rows, page,
                    whole);
  BW_BIND_CHILDREN (klass, BwImportDialog, tone, level_title, page_count, verdict, doubts, refusal,
                    legend, legend_room);
  BW_BIND_CALLBACKS (klass, on_accept, on_divided, on_whole, on_place, on_page, on_turn, on_swap,
                     on_use_skin);
  gtk_widget_class_install_action (widget_class, "import.turn", "i", turn_page);
  gtk_widget_class_install_action (widget_class, "import.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "import.redo", NULL, redo);
}

static void
bw_import_dialog_init (BwImportDialog *self)
{
  self->is_updating = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  bw_spin_set_up (self->columns, 1, BW_MAX_SIDE, 1);
  bw_spin_set_up (self->rows, 1, BW_MAX_SIDE, 1);
  /* Enter reads the picture again, and does not confirm what was read before. */
  gtk_text_set_activates_default (
      GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->columns))), FALSE);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->rows))),
                                  FALSE);
  gtk_widget_set_layout_manager (
      self->legend_room, gtk_custom_layout_new (get_legend_mode, measure_legend, allocate_legend));
  bw_name_by_tooltips (GTK_WIDGET (self));
  bw_keep_clicks (GTK_WIDGET (self));
}

static void
set_up_text (BwImportDialog *self)
{
  guint count = bw_importer_page (self->importer)->count;
  g_autofree char *of_count = g_strdup_printf ("/ %u", count);

  adw_bin_set_child (self->source, bw_source_text_new (self->importer));
  gtk_label_set_text (GTK_LABEL (self->source_hint),
                      _ ("Click a pen to change a symbol, or a cell to correct it alone"));
  gtk_spin_button_set_range (self->page, 1, count);
  gtk_label_set_text (self->page_count, of_count);
  gtk_widget_set_visible (self->pager, count > 1);
  /* The page is typed here, and turned by the buttons beside it. */
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->page)); child;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, !GTK_IS_BUTTON (child));
}

static void
set_up_picture (BwImportDialog *self)
{
  const BwImportSource *source = bw_importer_source (self->importer);

  self->picture = bw_picture_view_new (self->importer);
  adw_bin_set_child (self->source, GTK_WIDGET (self->picture));
  gtk_toggle_button_set_active (self->whole, !source->import);
  gtk_widget_set_visible (self->use_skin, source->looks_like_skin);
}

void
bw_show_import_dialog (BwWindow *parent, BwImporter *importer)
{
  const BwImportSource *source = bw_importer_source (importer);

  if (source->way == BW_IMPORT_DROPPED && source->looks_like_skin)
    {
      bw_show_dropped_skin (parent, source->file);
      return;
    }

  BwPoint room = { WIDTH, HEIGHT };

  gtk_window_get_default_size (GTK_WINDOW (parent), &room.x, &room.y);
  room.x = MIN (MAX (room.x, gtk_widget_get_width (GTK_WIDGET (parent))), WIDTH);
  room.y = MIN (MAX (room.y, gtk_widget_get_height (GTK_WIDGET (parent))), HEIGHT);

  BwImportDialog *self = g_object_new (bw_import_dialog_get_type (), "transient-for", parent,
                                       "default-width", room.x, "default-height", room.y, NULL);
  BwResultView *result = bw_result_view_new (importer);
  BwSymbolList *symbols = bw_symbol_list_new (importer);

  self->importer = g_object_ref (importer);
  adw_window_title_set_subtitle (self->title, source->name);
  adw_bin_set_child (self->result, GTK_WIDGET (result));
  adw_bin_set_child (self->legend, GTK_WIDGET (symbols));
  (source->picture ? set_up_picture : set_up_text) (self);
  bw_follow (symbols, "pointed", bw_result_view_highlight, result);
  if (self->picture)
    bw_follow (result, "pointed", bw_picture_view_mark, self->picture);
  bw_follow (importer, "read", on_read, self);
  bw_follow (importer, "changed", update, self);
  on_read (self);
  update (self);
  arrange (self, room.x);
  gtk_window_set_focus (GTK_WINDOW (self), source->import ? self->accept : self->place);
  gtk_window_present (GTK_WINDOW (self));
}
