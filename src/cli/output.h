/* Results to standard output or a file, and messages to standard error. */
#pragma once

#include <json-glib/json-glib.h>

#include "core/level.h"
#include "formats/format.h"

void bw_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
void bw_print_line (const char *format, ...) G_GNUC_PRINTF (1, 2);
void bw_print_rows (const BwLevel *level, const BwMap *map);
/* The first few of an array of BwPoint, each after a space. */
char *bw_describe_cells (const GArray *points);
gboolean bw_output_flush (GError **error);
/* A line on standard error, which must be a terminal. Hide it before anything else is printed. */
void bw_show_progress (const char *format, ...) G_GNUC_PRINTF (1, 2);
void bw_hide_progress (void);

/* Replaces the file, or writes to standard output. */
gboolean bw_write_output (const char *path, GBytes *bytes, GError **error);
/* As bw_write_output(), and says what the format left out. */
gboolean bw_write_collection (const char *path, const BwCollection *collection,
                              const BwFormat *format, const char *encoding, GError **error);
/* The format that `name` gives or, if that is NULL, the path's extension. */
const BwFormat *bw_output_format (const char *path, const char *name, GError **error);

/* From here on, messages are not translated: JSON is the same in every locale. */
void bw_json_begin (void);
/* Prints the object on one line, and takes it. */
void bw_json_print (JsonObject *object);
JsonArray *bw_json_rows (const BwLevel *level, const BwMap *map);
JsonArray *bw_json_cell (BwPoint at);
JsonArray *bw_json_cells (const GArray *points);

static inline gboolean
bw_is_standard_stream (const char *path)
{
  return g_str_equal (path, "-");
}
