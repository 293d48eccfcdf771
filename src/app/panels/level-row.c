#include "app/panels/level-row.h"

#include <glib/gi18n.h>

#include "app/panels/thumbnail.h"

enum
{
  PICTURE_WIDTH = 112,
  PICTURE_HEIGHT = 72
};

struct _BwLevelRow
{
  GtkBox parent;
  BwLevel *level;
  guint index;
  BwThumbnail *picture;
  GtkWidget *number, *title, *state;
};

G_DEFINE_FINAL_TYPE (BwLevelRow, bw_level_row, GTK_TYPE_BOX)

guint
bw_level_row_index (BwLevelRow *self)
{
  return self->index;
}

void
bw_level_row_show (BwLevelRow *self, const BwLevel *level, guint index)
{
  if (self->level == level && self->index == index)
    return;

  g_autofree char *number = g_strdup_printf ("%u", index + 1);
  g_autofree char *name =
      g_strdup_printf (bw_level_is_solved (level)
                       ? _("Level %u, solved: %s")
                       : _("Level %u: %s"), index + 1,
                            *bw_level_title (level) ? bw_level_title (level) : _("Untitled"));
  GtkWidget *item = gtk_widget_get_parent (GTK_WIDGET (self));

  g_clear_pointer (&self->level, bw_level_unref);
  self->level = bw_level_ref (level);
  self->index = index;
  bw_thumbnail_set_level (self->picture, level);
  gtk_label_set_text (GTK_LABEL (self->number), number);
  gtk_label_set_text (GTK_LABEL (self->title), bw_level_title (level));
  gtk_widget_set_visible (self->state, bw_level_is_solved (level));
  if (item)
    bw_set_accessible_name (item, name);
}

static void
finalize (GObject *object)
{
  g_clear_pointer (&BW_LEVEL_ROW (object)->level, bw_level_unref);
  G_OBJECT_CLASS (bw_level_row_parent_class)->finalize (object);
}

static void
bw_level_row_class_init (BwLevelRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
bw_level_row_init (BwLevelRow *self)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->picture = bw_thumbnail_new (PICTURE_WIDTH, PICTURE_HEIGHT);
  self->number = bw_label_new (NULL, "level-number");
  self->title = bw_label_new (NULL, "caption");
  self->state = g_object_new (GTK_TYPE_IMAGE, "icon-name", "bw-solved-symbolic", "pixel-size", 14,
                              "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_object_set (self->title, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, "max-width-chars",
                1, NULL);
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_widget_add_css_class (self->state, "success");
  gtk_widget_add_css_class (GTK_WIDGET (self), "level-row");
  gtk_box_append (line, self->number);
  gtk_box_append (line, self->title);
  gtk_box_append (line, self->state);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->picture));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (line));
}
