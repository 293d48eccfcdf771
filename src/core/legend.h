/* The symbols that another program has for the cells of box levels. */
#pragma once

#include "boxes/block.h"
#include "core/texts.h"

/* A BwState, or BW_OUTSIDE. */
typedef guint8 BwCellRole;

enum
{
  BW_OUTSIDE = BW_N_STATES, /* Land beyond the walls */
  BW_N_ROLES
};

enum
{
  BW_SYMBOL_SIZE = 32
};

/* An empty symbol is none. */
typedef struct
{
  char symbols[BW_N_ROLES][BW_SYMBOL_SIZE];
} BwLegend;

/* For scripts: "land", "box-on-slot" and so on. */
const char *bw_role_name (BwCellRole role);
const char *bw_role_label (BwCellRole role);
/* Takes in "NAME=SYMBOL". */
gboolean bw_legend_parse (BwLegend *legend, const char *entry, GError **error);
gboolean bw_legend_equal (const BwLegend *a, const BwLegend *b);
/* Whether it has no symbol at all. */
gboolean bw_legend_is_empty (const BwLegend *legend);

/* Import reads what Sokoban lacks, such as ice, as the nearest plain cell. The symbols that are
 * merged so stay in the level's comments, for an export to tell that they are gone. */
void bw_texts_add_merged_symbols (BwTexts *texts, const char *const *symbols);
/* Takes them out again. NULL if there are none. */
GStrv bw_texts_take_merged_symbols (BwTexts *texts);
