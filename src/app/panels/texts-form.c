#include "app/panels/texts-form.h"

#include "app/panels/panel.h"

struct _BwTextsForm
{
  GtkBox parent;
  BwOwner owner;
  gboolean filling;
  GtkEditable *title, *author;
  GtkTextBuffer *notes;
};

G_DEFINE_FINAL_TYPE (BwTextsForm, bw_texts_form, GTK_TYPE_BOX)

static GtkEditable *
entry_for (BwTextsForm *self, BwText which)
{
  return which == BW_TEXT_TITLE ? self->title : self->author;
}

static char *
dup_typed (BwTextsForm *self, BwText which)
{
  char *text = NULL;

  g_object_get (which == BW_TEXT_NOTES ? G_OBJECT (self->notes)
                                       : G_OBJECT (entry_for (self, which)),
                "text", &text, NULL);
  return text;
}

static void
on_typed (BwTextsForm *self, GObject *field)
{
  if (self->filling)
    return;

  BwText which = field == G_OBJECT (self->notes)   ? BW_TEXT_NOTES
                 : field == G_OBJECT (self->title) ? BW_TEXT_TITLE
                                                   : BW_TEXT_AUTHOR;
  g_autofree char *text = dup_typed (self, which);

  bw_editor_set_text (bw_panel_editor (GTK_WIDGET (self)), self->owner, which, text);
}

static void
update (GtkWidget *widget, BwEditor *editor)
{
  BwTextsForm *self = BW_TEXTS_FORM (widget);

  self->filling = TRUE;
  for (BwText which = BW_TEXT_TITLE; which <= BW_TEXT_NOTES; which++)
    {
      const char *stored = bw_texts_get (bw_editor_texts (editor, self->owner), which);
      g_autofree char *typed = dup_typed (self, which);
      g_autofree char *clean = bw_text_clean (which, typed);

      /* A space that was just typed is not stored yet, and must not be taken away. */
      if (g_str_equal (clean, stored))
        continue;
      if (which == BW_TEXT_NOTES)
        gtk_text_buffer_set_text (self->notes, stored, -1);
      else
        gtk_editable_set_text (entry_for (self, which), stored);
    }
  self->filling = FALSE;
}

static void
on_activate (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.focus-board", NULL);
}

BwTextsForm *
bw_texts_form_new (BwEditor *editor, BwOwner owner)
{
  BwTextsForm *self = g_object_new (BW_TYPE_TEXTS_FORM, NULL);

  self->owner = owner;
  bw_panel_follow (GTK_WIDGET (self), editor, BW_CHANGE_LEVEL | BW_CHANGE_COLLECTION, update);
  return self;
}

void
bw_texts_form_focus (BwTextsForm *self, BwText which)
{
  gtk_widget_grab_focus (GTK_WIDGET (entry_for (self, which)));
}

static void
bw_texts_form_class_init (BwTextsFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, BW_RESOURCES "/texts-form.ui");
  gtk_widget_class_bind_template_child (widget_class, BwTextsForm, title);
  gtk_widget_class_bind_template_child (widget_class, BwTextsForm, author);
  gtk_widget_class_bind_template_child (widget_class, BwTextsForm, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
bw_texts_form_init (BwTextsForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
