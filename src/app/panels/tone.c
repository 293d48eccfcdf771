#include "app/panels/tone.h"

BwToneLook
bw_tone_look (BwTone tone)
{
  static const BwToneLook looks[] = {
    [BW_TONE_NONE] = { NULL, "dim-label" },
    [BW_TONE_WAITING] = { NULL, "dim-label" },
    [BW_TONE_DRAFT] = { "bw-pencil-symbolic", "dim-label" },
    [BW_TONE_OPEN] = { "bw-unknown-symbolic", "dim-label" },
    [BW_TONE_GOOD] = { "bw-solvable-symbolic", "success" },
    [BW_TONE_BAD] = { "bw-error-symbolic", "error" },
  };

  return looks[tone];
}

void
bw_image_set_look (GtkImage *image, BwToneLook look)
{
  if (g_strcmp0 (gtk_image_get_icon_name (image), look.icon) == 0)
    return;
  gtk_image_set_from_icon_name (image, look.icon);
  gtk_widget_set_css_classes (GTK_WIDGET (image), (const char *[]){ look.css_class, NULL });
}
