/* The writers in game.c's table, and what they share. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/collection.h"
#include "core/legend.h"

typedef struct BwGameWriter BwGameWriter;

struct BwGameWriter
{
  GString *out;
  GString *index;   /* for a writer that ends with one */
  JsonObject *json; /* the document that the JSON writer builds; empty at the start */
  const BwCollection *collection;
  BwLegend legend; /* whole */
  guint count;     /* of the levels before this one */
};

gboolean bw_symbol_is_number (const char *symbol);
gboolean bw_legend_is_numbers (const BwLegend *legend);
/* How many characters each symbol has; 0 if they differ. */
glong bw_legend_width (const BwLegend *legend);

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
