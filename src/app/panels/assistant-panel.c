/* The assistant's page: its overlays, its searches, and the variants that they find. */
#include <glib/gi18n.h>

#include "app/model/proposals.h"
#include "app/panels/panel.h"
#include "app/panels/thumbnail.h"

enum
{
  COLUMNS = 2,
  PICTURE_WIDTH = 110,
  PICTURE_HEIGHT = 84
};

typedef struct
{
  const char *label, *action, *tooltip;
  gboolean toggles;
} Command;

static const Command commands[] = {
  /* clang-format off */
  { N_("What If"), "win.what-if", N_("Show what an edit would do on each cell (Q)"), TRUE },
  { N_("Routes"), "win.routes", N_("Show the boxes’ routes, and what is spare (U)"), TRUE },
  { N_("Make It Harder"), "win.make-harder", N_("Find a few edits that add pushes") },
  { N_("Farthest Start"), "win.farthest-start", N_("Place the boxes and the man far from solved") },
  { N_("Repair"), "win.repair", N_("Find the fewest edits that make it solvable") },
  { N_("Tighten"), "win.tighten", N_("Wall off the floor that is not needed") },
  { N_("Lock Cells"), "win.lock", N_("Keep the selection, or the cell at the cursor, the same in variants (K)") },
  { N_("Unlock All"), "win.unlock-all", N_("Let variants change any cell (Shift+K)") },
                /* clang-format on */
              };

/* The cards stay while better variants arrive, so that none vanishes under a click. */
typedef struct
{
  GtkWidget *button;
  BwThumbnail *picture;
  GtkLabel *pushes, *details;
} Card;

typedef struct
{
  GtkWidget *results, *stop;
  GtkLabel *heading, *state;
  Card cards[BW_MAX_PROPOSALS];
} Parts;

static const char parts_key[] = "bw-parts";

static void
update_card (const Card *card, const BwProposals *proposals, guint index)
{
  const BwVariant *variant = bw_proposals_get (proposals, index);

  gtk_widget_set_visible (card->button, variant != NULL);
  if (!variant)
    return;

  g_autoptr (BwLevel) level = bw_level_new (proposals->level->kind, variant->map);
  g_autofree char *pushes = bw_proposals_describe_pushes (proposals, variant);
  g_autofree char *details =
      g_strdup_printf (_("Moves: %u\nEdits: %u"), variant->moves, variant->edits);
  g_autofree char *name = g_strdelimit (g_strjoin (" ", pushes, details, NULL), "\n", ' ');

  bw_thumbnail_set_level (card->picture, level);
  bw_thumbnail_compare (card->picture, proposals->level->map);
  bw_label_update (card->pushes, pushes);
  bw_label_update (card->details, details);
  bw_set_accessible_name (card->button, name);
  bw_set_css_class (card->button, "previewed", bw_proposals_is_previewed (proposals, index));
}

static void
update (GtkWidget *page, BwEditor *editor)
{
  const Parts *parts = g_object_get_data (G_OBJECT (page), parts_key);
  const BwProposals *proposals = editor->proposals;

  gtk_widget_set_visible (parts->results, proposals->level != NULL);
  if (!proposals->level)
    return;
  gtk_widget_set_visible (parts->stop, proposals->work != NULL);
  bw_label_update (parts->heading, bw_suggestion_label (proposals->suggestion));
  bw_label_update (parts->state, bw_proposals_describe (proposals));
  for (guint i = 0; i < BW_MAX_PROPOSALS; i++)
    update_card (&parts->cards[i], proposals, i);
}

static GtkGrid *
add_grid (GtkWidget *box)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                "column-homogeneous", TRUE, NULL);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (grid));
  return grid;
}

static GtkLabel *
add_caption (GtkWidget *box, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "max-width-chars", 1, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

static void
add_card (GtkGrid *grid, Card *card, int index)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  card->picture = bw_thumbnail_new (PICTURE_WIDTH, PICTURE_HEIGHT);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (card->picture));
  card->pushes = add_caption (box, "caption-heading");
  card->details = add_caption (box, "caption");
  card->button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, "action-target",
                    g_variant_new_int32 (index), "action-name", "win.preview-variant", NULL);
  gtk_widget_add_css_class (card->button, "variant");
  gtk_grid_attach (grid, card->button, index % COLUMNS, index / COLUMNS, 1, 1);
}

static void
add_results (GtkWidget *page, Parts *parts)
{
  GtkGrid *top = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, NULL);

  parts->results = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  parts->heading = GTK_LABEL (bw_label_new (NULL, "heading"));
  parts->state = GTK_LABEL (bw_wrapping_label_new (NULL, "dim-label"));
  parts->stop = g_object_new (GTK_TYPE_BUTTON, "label",
                              _("Stop"), "action-name", "win.stop-search", "focus-on-click", FALSE,
                                 "valign", GTK_ALIGN_END, NULL);
  gtk_grid_attach (top, GTK_WIDGET (parts->heading), 0, 0, 1, 1);
  gtk_grid_attach (top, GTK_WIDGET (parts->state), 0, 1, 1, 1);
  gtk_grid_attach (top, parts->stop, 1, 0, 1, 2);
  gtk_box_append (GTK_BOX (parts->results), GTK_WIDGET (top));

  GtkGrid *cards = add_grid (parts->results);

  for (int i = 0; i < BW_MAX_PROPOSALS; i++)
    add_card (cards, &parts->cards[i], i);
  gtk_box_append (GTK_BOX (page), parts->results);
}

GtkWidget *
bw_assistant_panel_new (BwEditor *editor)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkGrid *grid = add_grid (page);
  Parts *parts = g_new0 (Parts, 1);

  for (int i = 0; i < (int) G_N_ELEMENTS (commands); i++)
    gtk_grid_attach (
        grid, g_object_new (commands[i].toggles ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "label",
                            _(commands[i].label), "tooltip-text",
                               _(commands[i].tooltip), "action-name", commands[i].action,
                                  "focus-on-click", FALSE, NULL),
                               i % COLUMNS, i / COLUMNS, 1, 1);
  add_results (page, parts);
  gtk_widget_add_css_class (page, "page");
  gtk_widget_add_css_class (page, "assistant");
  g_object_set_data_full (G_OBJECT (page), parts_key, parts, g_free);
  bw_panel_follow (page, editor, BW_CHANGE_ASSISTANT | BW_CHANGE_VERDICT, update);
  return page;
}
