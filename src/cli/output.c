#include "cli/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "boxes/problem.h"
#include "cli/charset.h"
#include "core/kind.h"

enum
{
  MAX_CELLS_SHOWN = 8
};

static void
print_to (FILE *stream, const char *prefix, const char *format, va_list arguments)
{
  g_autofree char *text = bw_dup_in_charset (format, arguments);

  bw_put_line (stream, prefix, text);
}

void
bw_print_message (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_to (stderr, "boxwright-cli: ", format, arguments);
  va_end (arguments);
}

void
bw_print_line (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_to (stdout, "", format, arguments);
  va_end (arguments);
}

char *
bw_describe_cells (const GArray *points)
{
  GString *text = g_string_new (NULL);
  guint count = points->len;

  for (guint i = 0; i < MIN (count, MAX_CELLS_SHOWN); i++)
    g_string_append_printf (text, " [%d, %d]", bw_points_get (points, i).x,
                            bw_points_get (points, i).y);
  if (count > MAX_CELLS_SHOWN)
    g_string_append (text, " …");
  return g_string_free (text, FALSE);
}

void
bw_print_rows (const BwLevel *level, const BwMap *map)
{
  g_autoptr (GString) row = g_string_new (NULL);

  for (int y = 0; y < map->height; y++)
    {
      bw_kind_append_row (level->kind, g_string_truncate (row, 0), map, y);
      bw_print_line ("%s", row->str);
    }
}

gboolean
bw_output_flush (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;

  int cause = errno;

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause),
               _ ("Standard output could not be written: %s"), g_strerror (cause));
  return FALSE;
}

void
bw_json_begin (void)
{
  setlocale (LC_MESSAGES, "C");
}

void
bw_json_print (JsonObject *object)
{
  g_autoptr (JsonNode) node = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (node, object);

  g_autofree char *text = json_to_string (node, FALSE);

  bw_put_line (stdout, "", text);
}

JsonArray *
bw_json_rows (const BwLevel *level, const BwMap *map)
{
  g_autoptr (GString) row = g_string_new (NULL);
  JsonArray *rows = json_array_sized_new (map->height);

  for (int y = 0; y < map->height; y++)
    {
      bw_kind_append_row (level->kind, g_string_truncate (row, 0), map, y);
      json_array_add_string_element (rows, row->str);
    }
  return rows;
}

JsonArray *
bw_json_cell (BwPoint at)
{
  JsonArray *cell = json_array_sized_new (2);

  json_array_add_int_element (cell, at.x);
  json_array_add_int_element (cell, at.y);
  return cell;
}

JsonArray *
bw_json_cells (const GArray *points)
{
  JsonArray *cells = json_array_sized_new (points->len);

  for (guint i = 0; i < points->len; i++)
    json_array_add_array_element (cells, bw_json_cell (bw_points_get (points, i)));
  return cells;
}

void
bw_json_set_count (JsonObject *object, const char *name, gint64 count, gboolean is_known)
{
  if (is_known)
    json_object_set_int_member (object, name, count);
  else
    json_object_set_null_member (object, name);
}
