/* Whether the level, or the playtest's position, can be won, and what can be done about that. */
#include <glib/gi18n.h>

#include "app/panels/panel.h"
#include "app/panels/tone.h"

static const struct
{
  const char *label, *action;
  BwOffer offer;
  gboolean is_about_search;
} offers[] = {
  /* clang-format off */
  { N_("Step Through It"), "win.watch-verdict", BW_OFFER_STEP },
  { N_("Watch"), "win.watch-verdict", BW_OFFER_WATCH },
  { N_("Keep It"), "win.keep-verdict", BW_OFFER_KEEP },
  { N_("Show Where"), "win.show-verdict-cells", BW_OFFER_CELLS },
  { N_("Repair"), "win.repair", BW_OFFER_REPAIR },
  { N_("Show the Next Push"), "win.hint", BW_OFFER_HINT },
  { N_("Back to Winnable"), "win.back-to-winnable", BW_OFFER_BACK },
  { N_("Solve"), "win.search", BW_OFFER_SEARCH },
  { N_("Search Longer"), "win.search", BW_OFFER_LONGER, TRUE },
  { N_("Stop"), "win.stop-search", BW_OFFER_STOP, TRUE },
                    /* clang-format on */
                  };

typedef struct
{
  GtkImage *icon;
  GtkLabel *headline, *details;
  GtkWidget *rows[2];
  GtkWidget *buttons[G_N_ELEMENTS (offers)]; /* each made when it is first offered */
} Parts;

static const char parts_key[] = "bw-parts";

static void
show_offers (Parts *parts, BwOffer wanted)
{
  gboolean is_used[G_N_ELEMENTS (parts->rows)] = { FALSE };

  for (gsize i = 0; i < G_N_ELEMENTS (offers); i++)
    {
      gboolean is_wanted = (wanted & offers[i].offer) != 0;

      if (is_wanted && !parts->buttons[i])
        {
          parts->buttons[i] = g_object_new (GTK_TYPE_BUTTON, "label",
                                            _(offers[i].label), "action-name", offers[i].action,
                                               "focus-on-click", FALSE, NULL);
          gtk_box_append (GTK_BOX (parts->rows[offers[i].is_about_search]), parts->buttons[i]);
        }
      if (parts->buttons[i])
        gtk_widget_set_visible (parts->buttons[i], is_wanted);
      is_used[offers[i].is_about_search] |= is_wanted;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (parts->rows); i++)
    gtk_widget_set_visible (parts->rows[i], is_used[i]);
}

static void
update (GtkWidget *card, BwEditor *editor)
{
  Parts *parts = g_object_get_data (G_OBJECT (card), parts_key);
  g_auto (BwSummary) summary = bw_editor_summarize (editor);

  gtk_widget_set_visible (card, summary.tone != BW_TONE_NONE);
  bw_image_set_look (parts->icon, bw_tone_look (summary.tone));
  bw_label_update (parts->headline, summary.headline);
  bw_label_update (parts->details, summary.details);
  /* The words go with their map, but nothing moves for the moment until the next ones come. */
  gtk_widget_set_size_request (
      GTK_WIDGET (parts->details), -1,
      summary.is_changing ? gtk_widget_get_height (GTK_WIDGET (parts->details)) : -1);
  if (!summary.is_changing)
    gtk_widget_set_visible (GTK_WIDGET (parts->details), summary.details != NULL);
  if (summary.tone != BW_TONE_WAITING)
    show_offers (parts, summary.offers);
}

GtkWidget *
bw_verdict_panel_new (BwEditor *editor)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  /* In GTK 4.8 a box adds up these two baselines in only some of its measurements. */
  GtkWidget *top = g_object_new (GTK_TYPE_GRID, "column-spacing", 9, NULL);
  Parts *parts = g_new0 (Parts, 1);

  parts->icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  parts->headline = GTK_LABEL (bw_wrapping_label_new (NULL, "verdict-headline"));
  parts->details = GTK_LABEL (bw_wrapping_label_new (NULL, "numeric"));
  gtk_grid_attach (GTK_GRID (top), GTK_WIDGET (parts->icon), 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (top), GTK_WIDGET (parts->headline), 1, 0, 1, 1);
  gtk_box_append (GTK_BOX (card), top);
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (parts->details));
  for (gsize i = 0; i < G_N_ELEMENTS (parts->rows); i++)
    {
      parts->rows[i] =
          g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, "visible", FALSE, NULL);
      gtk_box_append (GTK_BOX (card), parts->rows[i]);
    }
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "verdict");
  g_object_set_data_full (G_OBJECT (card), parts_key, parts, g_free);
  bw_panel_follow (card, editor, BW_CHANGE_VERDICT, update);
  return card;
}
