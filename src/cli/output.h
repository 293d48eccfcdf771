/* Printing: results go to standard output, and messages to standard error. These functions erase
 * the progress line first, which a plain printf() would not do. */
#pragma once

#include <json-glib/json-glib.h>

#include "cli/progress.h"
#include "core/level.h"

/* Prints a message to standard error, with "boxwright-cli: " before it and a line break
 * after it. */
void bw_print_message (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Prints a result to standard output, with a line break after it. */
void bw_print_line (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Prints `map`, a row on each line, in the cell characters of the level's kind. */
void bw_print_rows (const BwLevel *level, const BwMap *map);
/* Returns a new string such as " [1, 2] [3, 4]" for an array of BwPoint. A long list is cut short
 * with " …". */
char *bw_describe_cells (const GArray *points);
/* Flushes standard output. Returns FALSE and sets `error` if this or any earlier write failed. */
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

/* Whether `path` stands for standard input or standard output. */
static inline gboolean
bw_is_standard_stream (const char *path)
{
  return g_str_equal (path, "-");
}
