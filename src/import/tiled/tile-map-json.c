/* Tiled's JSON, and its Lua, which has the same keys. Both become a tree of JsonNode. */
#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>
#include <string.h>

#include "import/text/code/lexer.h"
#include "import/text/words.h"
#include "import/tiled/tile-map.h"
#include "import/tiled/tile-stack.h"

enum
{
  MOST_DEPTH = 32,
  VALUE_SIZE = 80 /* about how many bytes json-glib allocates for a value */
};

/* json-glib limits neither its recursion nor its memory, so both are checked before it runs.
 * Sets `lines` to those of the whole text. */
static gboolean
check_limits (const BwReader *reader, BwLines *lines, GError **error)
{
  g_auto (BwLexer) lexer = bw_lexer_make (reader->data);
  BwReadBudget budget = { 0 };

  for (int depth = 0; bw_lexer_next (&lexer); *lines = (BwLines){ 1, lexer.line })
    {
      depth = MAX (0, depth + (lexer.token == BW_TOKEN_OPEN) - (lexer.token == BW_TOKEN_CLOSE));
      if (depth > MOST_DEPTH)
        bw_fail (error, BW_ERROR_LIMIT, _ ("Elements are nested deeper than the limit of %d"),
                 MOST_DEPTH);
      if (depth > MOST_DEPTH
          || (lexer.token == BW_TOKEN_COMMA && !bw_budget_spend (&budget, 0, VALUE_SIZE, error)))
        return bw_reader_locate (reader, (BwPlace){ lexer.line }, error);
    }
  return TRUE;
}

/* Reads a Lua table whose opening brace the lexer has just passed. A table with keys becomes an
 * object, and any other an array. All values become strings. */
static JsonNode *
read_table (BwLexer *lexer)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (JsonArray) array = json_array_new ();
  g_autofree char *key = NULL;

  while (bw_lexer_next (lexer) && lexer->token != BW_TOKEN_CLOSE)
    if (lexer->is_key)
      {
        g_free (key);
        key = g_strdup (lexer->text->str);
      }
    else if (lexer->token == BW_TOKEN_OPEN || lexer->token == BW_TOKEN_WORD
             || lexer->token == BW_TOKEN_STRING)
      {
        JsonNode *value = lexer->token == BW_TOKEN_OPEN
                              ? read_table (lexer)
                              : json_node_init_string (json_node_alloc (), lexer->text->str);

        if (key)
          json_object_set_member (object, key, value);
        else
          json_array_add_element (array, value);
        g_clear_pointer (&key, g_free);
      }
  return json_object_get_size (object) > 0 ? json_node_init_object (json_node_alloc (), object)
                                           : json_node_init_array (json_node_alloc (), array);
}

/* Returns NULL with no error for a text that has no table. */
static JsonNode *
parse (const char *text, GError **error)
{
  if (text[strspn (text, " \t\n")] == '{')
    return json_from_string (text, error);

  g_auto (BwLexer) lexer = bw_lexer_make (text);

  while (bw_lexer_next (&lexer))
    if (lexer.token == BW_TOKEN_OPEN)
      return read_table (&lexer);
  return NULL;
}

/* These accessors take any node, or NULL. What is missing or has another type is NULL or 0. */
static JsonNode *
get (JsonNode *node, const char *key)
{
  return node && JSON_NODE_HOLDS_OBJECT (node)
             ? json_object_get_member (json_node_get_object (node), key)
             : NULL;
}

static JsonNode *
get_element (JsonNode *node, guint index)
{
  JsonArray *array = node && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;

  return array && index < json_array_get_length (array) ? json_array_get_element (array, index)
                                                        : NULL;
}

static const char *
as_text (JsonNode *node)
{
  const char *text = node && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_string (node) : NULL;

  return text && *text ? text : NULL;
}

static double
as_number (JsonNode *node)
{
  double number = as_text (node)                         ? g_ascii_strtod (as_text (node), NULL)
                  : node && JSON_NODE_HOLDS_VALUE (node) ? json_node_get_double (node)
                                                         : 0;

  return number >= G_MININT && number <= G_MAXUINT32 ? number : 0;
}

static int
get_int (JsonNode *node, const char *key)
{
  return (int) MIN (as_number (get (node, key)), G_MAXINT);
}

static const char *
get_class (JsonNode *node)
{
  const char *class = as_text (get (node, "type"));

  class = class ? class : as_text (get (node, "class"));
  return class ? class : as_text (get (node, "name"));
}

/* `part` is the layer itself or, in an infinite map, one of its chunks. */
static gboolean
add_tiles (BwTileStack *stack, JsonNode *part, JsonNode *layer, GError **error)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint32));
  JsonNode *data = get (part, "data");
  BwRect frame = { get_int (part, "x"), get_int (part, "y"), get_int (part, "width"),
                   get_int (part, "height") };

  for (JsonNode *tile; (tile = get_element (data, numbers->len));)
    g_array_append_vals (numbers, &(guint32){ (gint64) as_number (tile) }, 1);
  if (as_text (data)
      && !bw_tile_numbers_decode (numbers, as_text (data), as_text (get (layer, "compression")),
                                  error))
    return FALSE;
  return !data || bw_tile_stack_add_layer (stack, frame, numbers, error);
}

/* `group` is the map, or a group of layers in it. */
static gboolean
add_layers (BwTileStack *stack, JsonNode *group, GError **error)
{
  JsonNode *layer;
  JsonNode *part;
  gboolean is_read = TRUE;

  for (guint i = 0; is_read && (layer = get_element (get (group, "layers"), i)); i++)
    {
      is_read = add_tiles (stack, layer, layer, error) && add_layers (stack, layer, error);
      for (guint k = 0; is_read && (part = get_element (get (layer, "chunks"), k)); k++)
        is_read = add_tiles (stack, part, layer, error);
      for (guint k = 0; is_read && (part = get_element (get (layer, "objects"), k)); k++)
        is_read = bw_tile_stack_add_object (
            stack, as_number (get (part, "x")), as_number (get (part, "y")),
            (guint32) (gint64) as_number (get (part, "gid")), get_class (part), error);
      if (!is_read)
        /* Translators: this stands before what is wrong with a layer of a Tiled map. */
        g_prefix_error (error, _ ("layer %u: "), i + 1);
    }
  return is_read;
}

static gboolean
add_map (BwTileStack *stack, JsonNode *map, GError **error)
{
  JsonNode *item;
  JsonNode *tile;

  stack->tile_width = MAX (get_int (map, "tilewidth"), 1);
  stack->tile_height = MAX (get_int (map, "tileheight"), 1);
  for (guint i = 0; !stack->title && (item = get_element (get (map, "properties"), i)); i++)
    if (as_text (get (item, "name")) && bw_key_is_title (as_text (get (item, "name"))))
      stack->title = g_strdup (as_text (get (item, "value")));
  for (guint i = 0; (item = get_element (get (map, "tilesets"), i)); i++)
    for (guint k = 0; (tile = get_element (get (item, "tiles"), k)); k++)
      if (get_class (tile))
        bw_tile_stack_set_class (stack, (guint32) get_int (item, "firstgid") + get_int (tile, "id"),
                                 get_class (tile));
  return add_layers (stack, map, error);
}

BwGridSet *
bw_tile_map_find_in_json (BwReader *reader, GError **error)
{
  BwLines lines = { 0 };

  if (!strstr (reader->data, "\"tilelayer\"") || !check_limits (reader, &lines, error))
    return NULL;

  g_autoptr (GError) cause = NULL;
  g_autoptr (JsonNode) map = parse (reader->data, &cause);
  g_auto (BwTileStack) stack = bw_tile_stack_make ();

  if (map && add_map (&stack, map, &cause))
    return stack.tiles->len > 0 ? bw_tile_stack_flatten (&stack, lines) : NULL;
  if (!cause)
    return NULL;

  /* json-glib starts its messages with this in place of a file's name, then the line and column. */
  gsize skipped = g_str_has_prefix (cause->message, "<data>:") ? strlen ("<data>:") : 0;

  bw_fail (error, cause->domain == BW_ERROR ? cause->code : BW_ERROR_DAMAGED, "%s:%s%s",
           reader->name, skipped ? "" : " ", cause->message + skipped);
  return NULL;
}
