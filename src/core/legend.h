/* A legend: the symbols with which another program writes the cells of box levels. Import reads
 * levels by a legend, and the exports for games write them by one. */
#pragma once

#include "boxes/block.h"
#include "core/texts.h"

/* What a symbol stands for: a BwState, or BW_OUTSIDE. */
typedef guint8 BwCellRole;

enum
{
  BW_OUTSIDE = BW_N_STATES, /* Land beyond the walls */
  BW_N_ROLES
};

enum
{
  BW_SYMBOL_SIZE = 32 /* in bytes, with the terminating zero */
};

/* A plain value, which needs no freeing. An empty string means that the role has no symbol. */
typedef struct
{
  char symbols[BW_N_ROLES][BW_SYMBOL_SIZE];
} BwLegend;

/* The role's name on the command line and in JSON, such as "box-on-slot". A static string. */
const char *bw_role_name (BwCellRole role);
/* The role's translated label. A static string. */
const char *bw_role_label (BwCellRole role);
/* Sets one symbol of `legend` from an `entry` of the form "NAME=SYMBOL". Returns FALSE and sets
 * `error` if the name is unknown, or if the symbol is empty, too long or not one line of UTF-8. */
gboolean bw_legend_parse (BwLegend *legend, const char *entry, GError **error);
gboolean bw_legend_equal (const BwLegend *a, const BwLegend *b);
/* Whether no role has a symbol. */
gboolean bw_legend_is_empty (const BwLegend *legend);

/* Other games have cells that Sokoban lacks, such as ice, and Import reads each as the nearest
 * plain cell. This records their `symbols`, a NULL-terminated list, in the first line of a level's
 * comments, so that an export can warn that they are lost. */
void bw_texts_add_merged_symbols (BwTexts *texts, const char *const *symbols);
/* Removes that line and returns its symbols, for the caller to free; or NULL if there is none. */
GStrv bw_texts_take_merged_symbols (BwTexts *texts);
