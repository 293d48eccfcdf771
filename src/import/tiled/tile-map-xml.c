/* Tiled's own format, TMX. Tilesets in other files are not opened. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/kind.h"
#include "formats/xml/xml-read.h"
#include "import/text/words.h"
#include "import/tiled/tile-map.h"
#include "import/tiled/tile-stack.h"

typedef struct
{
  BwXml xml;
  BwTileStack stack;
  gboolean is_tiled, in_tileset, has_chunks;
  guint32 first_number; /* of the tileset */
  BwRect frame;         /* of the layer or its chunk */
  char *encoding, *compression;
  GArray *numbers;
  BwLines lines;
} Parser;

static double
read_number (const BwXml *xml, const char *name)
{
  g_autofree char *text = bw_xml_dup_attribute (xml, name);
  double number = text ? g_ascii_strtod (text, NULL) : 0;

  return number >= G_MININT && number <= G_MAXUINT32 ? number : 0;
}

static int
read_int (const BwXml *xml, const char *name)
{
  return (int) MIN (read_number (xml, name), G_MAXINT);
}

static guint32
read_tile_number (const BwXml *xml, const char *name)
{
  return (guint32) (gint64) read_number (xml, name);
}

static gboolean
take_property (Parser *self, GError **error)
{
  g_autofree char *name = bw_xml_dup_attribute (&self->xml, "name");
  g_autofree char *value = bw_xml_dup_attribute (&self->xml, "value");

  if (name && bw_key_is_title (name) && !self->stack.title)
    self->stack.title = g_steal_pointer (&value);
  return g_strcmp0 (name, "kind") != 0 || g_strcmp0 (value, bw_merge_kind.name) != 0
         || bw_fail (error, BW_ERROR_NO_LEVEL, _ ("This is no box level"));
}

static gboolean
start (BwXml *xml, const char *element, GError **error)
{
  Parser *self = (Parser *) xml;
  g_autofree char *class =
      bw_xml_dup_any_attribute (xml, (const char *[]){ "type", "class", "name", NULL });

  if (xml->depth == 1)
    {
      self->stack.tile_width = read_number (xml, "tilewidth");
      self->stack.tile_height = read_number (xml, "tileheight");
      self->is_tiled = self->stack.tile_width > 0 && self->stack.tile_height > 0;
    }
  else if (!self->is_tiled)
    return TRUE;
  else if (g_str_equal (element, "tileset"))
    {
      self->in_tileset = TRUE;
      self->first_number = read_tile_number (xml, "firstgid");
    }
  else if (self->in_tileset)
    {
      if (g_str_equal (element, "tile") && class)
        bw_tile_stack_set_class (&self->stack, self->first_number + read_tile_number (xml, "id"),
                                 class);
    }
  else if (g_str_equal (element, "layer") || g_str_equal (element, "chunk"))
    {
      self->has_chunks = *element == 'c';
      self->frame = (BwRect){ read_int (xml, "x"), read_int (xml, "y"), read_int (xml, "width"),
                              read_int (xml, "height") };
      self->lines.line = self->lines.line ? self->lines.line : bw_xml_line (xml);
      g_array_set_size (self->numbers, 0);
    }
  else if (g_str_equal (element, "data"))
    {
      g_free (self->encoding);
      g_free (self->compression);
      self->encoding = bw_xml_dup_attribute (xml, "encoding");
      self->compression = bw_xml_dup_attribute (xml, "compression");
    }
  else if (g_str_equal (element, "tile"))
    g_array_append_vals (self->numbers, &(guint32){ read_tile_number (xml, "gid") }, 1);
  else if (g_str_equal (element, "object"))
    return bw_tile_stack_add_object (&self->stack, read_number (xml, "x"), read_number (xml, "y"),
                                     read_tile_number (xml, "gid"), class, error);
  else if (g_str_equal (element, "property") && xml->depth == 3)
    return take_property (self, error);
  return TRUE;
}

static gboolean
end (BwXml *xml, const char *element, GString *text, GError **error)
{
  Parser *self = (Parser *) xml;

  if (g_str_equal (element, "tileset"))
    self->in_tileset = FALSE;
  if (!self->is_tiled || self->in_tileset
      || !g_str_equal (element, self->has_chunks ? "chunk" : "data"))
    return TRUE;
  self->lines.last_line = bw_xml_line (xml);
  if (g_strcmp0 (self->encoding, "base64") == 0)
    {
      if (!bw_tile_numbers_decode (self->numbers, text->str, self->compression, error))
        return FALSE;
    }
  else
    for (char *at = text->str; *(at += strcspn (at, "0123456789"));)
      g_array_append_vals (self->numbers, &(guint32){ g_ascii_strtoull (at, &at, 10) }, 1);
  return bw_tile_stack_add_layer (&self->stack, self->frame, self->numbers, error);
}

BwGridSet *
bw_tile_map_find_in_xml (BwReader *reader, GError **error)
{
  if (!bw_xml_has_root (reader, "map"))
    return NULL;

  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (guint32));
  Parser self = { { reader, start, end }, bw_tile_stack_make (), .numbers = numbers };
  BwGridSet *finding = bw_xml_parse (&self.xml, error) && self.lines.last_line > 0
                           ? bw_tile_stack_flatten (&self.stack, self.lines)
                           : NULL;

  bw_tile_stack_clear (&self.stack);
  g_free (self.encoding);
  g_free (self.compression);
  return finding;
}
