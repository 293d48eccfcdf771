/* Tiled's JSON, and its Lua. The keys come in any order, so an object is taken when it ends. */
#include <string.h>

#include "import/text/code/lexer.h"
#include "import/text/words.h"
#include "import/tiled/tile-map.h"
#include "import/tiled/tile-stack.h"

enum
{
  MOST_DEPTH = 32
};

typedef struct
{
  char *key;          /* that it, or the list that it is in, is the value of */
  GHashTable *values; /* its strings and numbers, as texts */
  GArray *numbers;    /* of its "data" */
  GPtrArray *tiles;   /* of a tileset: the values of each */
} Object;

typedef struct
{
  BwReader *reader;
  BwTileStack stack;
  GArray *open;       /* of Object; a list is one too */
  GPtrArray *sprites; /* the values of each object on the map */
  BwLines lines;
} Parser;

static void
clear_object (Object *object)
{
  g_free (object->key);
  g_hash_table_unref (object->values);
  g_array_unref (object->numbers);
  g_ptr_array_unref (object->tiles);
}

static const char *
get_text (GHashTable *values, const char *key)
{
  const char *text = g_hash_table_lookup (values, key);

  return text && *text ? text : NULL;
}

static double
get_number (GHashTable *values, const char *key)
{
  double number = get_text (values, key) ? g_ascii_strtod (get_text (values, key), NULL) : 0;

  return number >= G_MININT && number <= G_MAXUINT32 ? number : 0;
}

static int
get_int (GHashTable *values, const char *key)
{
  return (int) MIN (get_number (values, key), G_MAXINT);
}

static const char *
get_class (GHashTable *values)
{
  const char *class = get_text (values, "type");

  class = class ? class : get_text (values, "class");
  return class ? class : get_text (values, "name");
}

static Object *
get_open (const Parser *self, guint from_top)
{
  return from_top < self->open->len
             ? &g_array_index (self->open, Object, self->open->len - 1 - from_top)
             : NULL;
}

/* `layer` differs from `piece` where that is a chunk. */
static gboolean
take_layer (Parser *self, const Object *piece, const Object *layer, GError **error)
{
  const char *base64 = get_text (piece->values, "data");
  BwRect frame = { get_int (piece->values, "x"), get_int (piece->values, "y"),
                   get_int (piece->values, "width"), get_int (piece->values, "height") };

  return (!base64
          || bw_tile_numbers_decode (piece->numbers, base64,
                                     get_text (layer->values, "compression"), error))
         && bw_tile_stack_add_layer (&self->stack, frame, piece->numbers, error);
}

static void
take_tileset (Parser *self, const Object *set)
{
  for (guint i = 0; i < set->tiles->len; i++)
    if (get_class (set->tiles->pdata[i]))
      bw_tile_stack_set_class (&self->stack,
                               (guint32) get_int (set->values, "firstgid")
                                   + get_int (set->tiles->pdata[i], "id"),
                               get_class (set->tiles->pdata[i]));
}

static gboolean
take_map (Parser *self, const Object *map, GError **error)
{
  self->stack.tile_width = MAX (get_number (map->values, "tilewidth"), 1);
  self->stack.tile_height = MAX (get_number (map->values, "tileheight"), 1);
  for (guint i = 0; i < self->sprites->len; i++)
    {
      GHashTable *values = self->sprites->pdata[i];

      if (!bw_tile_stack_add_object (
              &self->stack, get_number (values, "x"), get_number (values, "y"),
              (guint32) (gint64) get_number (values, "gid"), get_class (values), error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
take_object (Parser *self, guint line, GError **error)
{
  const Object *object = get_open (self, 0);
  const Object *owner = get_open (self, 2); /* of the list that it is in */
  const char *name = get_text (object->values, "name");

  if (self->open->len == 1)
    return take_map (self, object, error);
  if (g_str_equal (object->key, "data"))
    g_array_append_vals (get_open (self, 1)->numbers, object->numbers->data, object->numbers->len);
  else if (!owner || g_hash_table_size (object->values) == 0)
    return TRUE;
  else if (g_str_equal (object->key, "tiles"))
    g_ptr_array_add (owner->tiles, g_hash_table_ref (object->values));
  else if (g_str_equal (object->key, "tilesets"))
    take_tileset (self, object);
  else if (g_str_equal (object->key, "objects") && g_str_equal (owner->key, "layers"))
    g_ptr_array_add (self->sprites, g_hash_table_ref (object->values));
  else if (self->open->len == 3 && g_str_equal (object->key, "properties") && name
           && bw_key_is_title (name) && !self->stack.title)
    self->stack.title = g_strdup (get_text (object->values, "value"));
  else if (object->numbers->len > 0 || get_text (object->values, "data"))
    {
      self->lines = (BwLines){ 1, line };
      return take_layer (self, object, g_str_equal (object->key, "chunks") ? owner : object, error);
    }
  return TRUE;
}

static void
open_object (Parser *self, const char *key)
{
  Object object = {
    g_strndup (key                  ? key
               : get_open (self, 0) ? get_open (self, 0)->key
                                    : "",
               G_MAXUINT8),
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
    g_array_new (FALSE, FALSE, sizeof (guint32)),
    g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref),
  };

  g_array_append_val (self->open, object);
}

/* Returns FALSE with no error for a text that is no JSON. */
static gboolean
parse (Parser *self, GError **error)
{
  g_auto (BwLexer) lexer = bw_lexer_make (self->reader->data);
  g_autofree char *key = NULL;

  while (bw_lexer_next (&lexer))
    {
      Object *object = get_open (self, 0);
      gboolean is_value = lexer.token == BW_TOKEN_WORD || lexer.token == BW_TOKEN_STRING;

      if (lexer.token == BW_TOKEN_NEWLINE || (!object && lexer.token != BW_TOKEN_OPEN))
        continue;
      if (lexer.token == BW_TOKEN_OPEN && self->open->len == MOST_DEPTH)
        return FALSE;
      if (lexer.token == BW_TOKEN_OPEN)
        open_object (self, key);
      else if (lexer.token == BW_TOKEN_CLOSE)
        {
          if (!take_object (self, lexer.line, error))
            return bw_reader_locate (self->reader, (BwPlace){ lexer.line }, error);
          g_array_set_size (self->open, self->open->len - 1);
          if (self->open->len == 0)
            return TRUE;
        }
      else if (is_value && key)
        g_hash_table_insert (object->values, g_strdup (key), g_strdup (lexer.text->str));
      else if (is_value && !lexer.is_key)
        g_array_append_vals (object->numbers,
                             &(guint32){ g_ascii_strtoull (lexer.text->str, NULL, 10) }, 1);
      g_free (key);
      key = lexer.is_key ? g_strdup (lexer.text->str) : NULL;
    }
  return FALSE;
}

BwGridSet *
bw_tile_map_find_in_json (BwReader *reader, GError **error)
{
  if (!strstr (reader->data, "\"tilelayer\""))
    return NULL;

  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Object));
  g_autoptr (GPtrArray) sprites =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_hash_table_unref);
  Parser self = { reader, bw_tile_stack_make (), open, sprites };

  g_array_set_clear_func (open, (GDestroyNotify) clear_object);

  BwGridSet *finding = parse (&self, error) && self.lines.line > 0
                           ? bw_tile_stack_flatten (&self.stack, self.lines)
                           : NULL;

  bw_tile_stack_clear (&self.stack);
  return finding;
}
