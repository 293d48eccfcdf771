/* Results to standard output, and messages to standard error. */
#pragma once

#include <json-glib/json-glib.h>

#include "cli/progress.h"
#include "core/level.h"

void bw_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
void bw_print_line (const char *format, ...) G_GNUC_PRINTF (1, 2);
void bw_print_rows (const BwLevel *level, const BwMap *map);
/* The first few of an array of BwPoint, each after a space. */
char *bw_describe_cells (const GArray *points);
gboolean bw_output_flush (GError **error);

/* From here on, messages are not translated: JSON is the same in every locale. */
void bw_json_begin (void);
/* Prints the object on one line, and takes it. */
void bw_json_print (JsonObject *object);
/* Null unless it is known. */
void bw_json_set_count (JsonObject *object, const char *name, gint64 count, gboolean is_known);
JsonArray *bw_json_rows (const BwLevel *level, const BwMap *map);
JsonArray *bw_json_cell (BwPoint at);
JsonArray *bw_json_cells (const GArray *points);

static inline gboolean
bw_is_standard_stream (const char *path)
{
  return g_str_equal (path, "-");
}
