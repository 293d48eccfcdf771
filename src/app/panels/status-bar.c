#include "app/panels/status-bar.h"

#include <glib/gi18n.h>

#include "app/panels/panel.h"

struct _BwStatusBar
{
  GtkBox parent;
  GtkLabel *cell, *tally, *verdict;
  GtkImage *icon;
};

G_DEFINE_FINAL_TYPE (BwStatusBar, bw_status_bar, GTK_TYPE_BOX)

/* Setting a label costs a new layout of the window, even to the same text. */
static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_text (label), text))
    gtk_label_set_text (label, text);
}

static void
show_verdict (BwStatusBar *self, const char *icon, const char *css_class, const char *text)
{
  if (g_str_equal (gtk_label_get_text (self->verdict), text))
    return;
  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self->icon), (const char *[]){ css_class, NULL });
  gtk_label_set_text (self->verdict, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->verdict), text);
}

static void
show_design_verdict (BwStatusBar *self, const BwEditor *editor)
{
  const GArray *problems = editor->report->problems;
  const BwProblem *first = problems->len > 0 ? &g_array_index (problems, BwProblem, 0) : NULL;

  if (first && first->severity == BW_SEVERITY_ERROR)
    show_verdict (self, "bw-error-symbolic", "error", first->message);
  else if (first)
    show_verdict (self, "bw-warning-symbolic", "warning", first->message);
  else if (editor->report->verdict)
    {
      g_autofree char *first_line =
          g_strndup (editor->report->verdict, strcspn (editor->report->verdict, "\n"));

      show_verdict (self, "bw-solved-symbolic", "success", first_line);
    }
  else if (bw_level_is_solved (editor->shown))
    show_verdict (self, "bw-solved-symbolic", "success", _("Has a solution"));
  else
    show_verdict (self, "media-playback-start-symbolic", "dim-label", _("Ready to playtest"));
}

static void
show_play_verdict (BwStatusBar *self, const BwPlay *play)
{
  if (play->refused)
    show_verdict (self, "bw-warning-symbolic", "warning", play->news);
  else if (play->won)
    show_verdict (self, "bw-solved-symbolic", "success", play->ending);
  else if (play->ending)
    show_verdict (self, "bw-warning-symbolic", "warning", play->ending);
  else if (play->warning)
    show_verdict (self, "bw-error-symbolic", "error", play->warning);
  else
    show_verdict (self, NULL, "dim-label", play->hint ? play->hint : "");
}

static void
update (GtkWidget *widget, BwEditor *editor)
{
  BwStatusBar *self = BW_STATUS_BAR (widget);
  const BwPlay *play = editor->play;
  g_autofree char *cell = bw_editor_describe_cell (editor, editor->has_pointer ? editor->pointer
                                                           : play              ? play->focus
                                                                               : editor->cursor);

  set_text (self->cell, cell);
  set_text (self->tally, play ? play->tally : editor->report->tally);
  if (play)
    show_play_verdict (self, play);
  else
    show_design_verdict (self, editor);
}

BwStatusBar *
bw_status_bar_new (BwEditor *editor)
{
  BwStatusBar *self = g_object_new (BW_TYPE_STATUS_BAR, NULL);

  bw_panel_follow (GTK_WIDGET (self), editor, BW_CHANGE_ALL, update);
  return self;
}

static void
bw_status_bar_class_init (BwStatusBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCES "/status-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, BwStatusBar, cell);
  gtk_widget_class_bind_template_child (widget_class, BwStatusBar, tally);
  gtk_widget_class_bind_template_child (widget_class, BwStatusBar, verdict);
  gtk_widget_class_bind_template_child (widget_class, BwStatusBar, icon);
}

static void
bw_status_bar_init (BwStatusBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
