/* The writers of the formats for games, and what they share. game.c has their table, and game.h
 * describes their functions. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/collection.h"
#include "core/legend.h"

typedef struct BwGameWriter BwGameWriter;

struct BwGameWriter
{
  GString *out;
  GString *index;   /* a table of the levels, which the C writer appends at the end */
  JsonObject *json; /* the document that the JSON writer builds; empty at the start */
  const BwCollection *collection;
  BwLegend legend; /* it has a symbol for every role */
  guint count;     /* how many levels have been written */
};

/* Whether the symbol is a 32-bit integer in its plain form, with no `+` and no leading zero. */
gboolean bw_symbol_is_number (const char *symbol);
gboolean bw_legend_is_numbers (const BwLegend *legend);
/* Returns how many characters each symbol has, or 0 if their lengths differ. */
glong bw_legend_width (const BwLegend *legend);
/* Whether all symbols are single characters, and not all are numbers. */
gboolean bw_legend_is_characters (const BwLegend *legend);

void bw_grid_write_level (BwGameWriter *self, const BwLevel *level, const guint8 *roles);
const char *bw_grid_check (const BwLegend *legend);
const char *bw_csv_check (const BwLegend *legend);
void bw_csv_write_level (BwGameWriter *self, const BwLevel *level, const guint8 *roles);

void bw_json_begin_levels (BwGameWriter *self);
void bw_json_write_level (BwGameWriter *self, const BwLevel *level, const guint8 *roles);
void bw_json_end_levels (BwGameWriter *self);

const char *bw_c_check (const BwLegend *legend);
void bw_c_begin (BwGameWriter *self);
void bw_c_write_level (BwGameWriter *self, const BwLevel *level, const guint8 *roles);
void bw_c_end (BwGameWriter *self);

const char *bw_puzzlescript_check (const BwLegend *legend);
void bw_puzzlescript_begin (BwGameWriter *self);
void bw_puzzlescript_write_level (BwGameWriter *self, const BwLevel *level, const guint8 *roles);
