#include "app/window/toast.h"

#include "app/compat.h"
#include "app/look.h"

enum
{
  NEWS_SECONDS = 2,
  UNDO_SECONDS = 6,
  CHARACTERS_A_SECOND = 20
};

struct _BwToast
{
  AdwBin parent;
  GtkRevealer *revealer;
  GtkLabel *text;
  GtkWidget *undo;
  guint timeout; /* 0 once it is dismissed, though it may still be fading */
};

G_DEFINE_FINAL_TYPE (BwToast, bw_toast, ADW_TYPE_BIN)

static void
dismiss (BwToast *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, FALSE);
}

static gboolean
on_timeout (gpointer self)
{
  /* It stays while the pointer or the keyboard's focus is on it. */
  if (!(gtk_widget_get_state_flags (self)
        & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN)))
    dismiss (self);
  return G_SOURCE_CONTINUE;
}

static void
show (BwToast *self, const char *text, guint seconds)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout = g_timeout_add (seconds * 1000, on_timeout, self);
  bw_label_update (self->text, text);
  gtk_revealer_set_reveal_child (self->revealer, TRUE);
  bw_announce (GTK_WIDGET (self), text);
}

void
bw_toast_show (BwToast *self, const char *text)
{
  gtk_widget_set_visible (self->undo, FALSE);
  show (self, text, NEWS_SECONDS + g_utf8_strlen (text, -1) / CHARACTERS_A_SECOND);
}

void
bw_toast_offer_undo (BwToast *self, const char *text)
{
  gtk_widget_set_visible (self->undo, TRUE);
  show (self, text, UNDO_SECONDS);
}

static gboolean
offers_undo (const BwToast *self)
{
  return self->timeout && gtk_widget_get_visible (self->undo);
}

void
bw_toast_end_undo_offer (BwToast *self)
{
  if (offers_undo (self))
    dismiss (self);
}

static void
on_undo (BwToast *self)
{
  /* A button that a key has pressed clicks a moment later, when the offer may have ended. */
  if (!offers_undo (self))
    return;
  dismiss (self);
  g_signal_emit_by_name (self, "undo");
}

static gboolean
on_escape (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  gboolean was_shown = BW_TOAST (widget)->timeout != 0;

  dismiss (BW_TOAST (widget));
  return was_shown;
}

static void
dispose (GObject *object)
{
  g_clear_handle_id (&BW_TOAST (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (bw_toast_parent_class)->dispose (object);
}

static void
bw_toast_class_init (BwToastClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = dispose;
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass), BW_RESOURCES "/toast.ui");
  BW_BIND_CHILDREN (klass, BwToast, revealer, text, undo);
  BW_BIND_CALLBACKS (klass, dismiss, on_undo);
  bw_signal_new (BW_TYPE_TOAST, "undo", G_TYPE_NONE);
}

static void
bw_toast_init (BwToast *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (on_escape, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
