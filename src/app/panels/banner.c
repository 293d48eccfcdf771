/* What the window says about its file: it is gone, another program changed it, or its encoding is a
 * guess. */
#include <glib/gi18n.h>

#include "app/panels/panels.h"

struct _BwBanner
{
  BwPanel parent;
  GtkLabel *text;
  GtkWidget *save_as, *reload, *encodings;
};

BW_DEFINE_PANEL (BwBanner, bw_banner)

static void
update (BwPanel *panel, BwEditor *editor)
{
  const BwBanner *self = BW_BANNER (panel);
  BwDocument *document = bw_editor_document (editor);
  gboolean is_missing = bw_document_is_missing (document);
  gboolean is_changed = bw_backing_file_state (bw_document_file (document)) == BW_FILE_CHANGED;
  const char *guess = bw_backing_file_guessed_encoding (bw_document_file (document));
  g_autofree char *text = NULL;

  if (is_missing)
    text = bw_file_describe_absence (bw_document_store (document)->file);
  else if (is_changed)
    text = g_strdup (_ ("The file was changed by another program."));
  else if (guess)
    text = g_strdup_printf (
        _ ("The text was read as %s. If titles look wrong, choose another encoding."), guess);
  bw_label_update (self->text, text);
  gtk_widget_set_visible (self->save_as, is_missing);
  gtk_widget_set_visible (self->reload, is_changed);
  gtk_widget_set_visible (self->encodings, !is_missing && !is_changed);
  gtk_widget_set_visible (GTK_WIDGET (panel), text != NULL);
}

static void
bw_banner_class_init (BwBannerClass *klass)
{
  bw_panel_class_set_up (BW_PANEL_CLASS (klass), "banner", update, "state-changed");
  BW_BIND_CHILDREN (klass, BwBanner, text, save_as, reload, encodings);
  bw_template_defer_menu (GTK_WIDGET_CLASS (klass), "encoding_menu");
}
