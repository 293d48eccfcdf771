/* Takes the elements of any XML for rows. */
#include <string.h>

#include "formats/xml/xml-read.h"
#include "import/text/rows.h"
#include "import/text/words.h"

typedef struct
{
  guint first_row, line;
  char *title, *id;
  char *value; /* of an empty element that is a cell */
  GString *cells;
  guint n_children;
} Element;

typedef struct
{
  BwXml xml;
  BwRows *rows;
  gboolean as_cells;
  GArray *open; /* of Element */
} Parser;

static void
clear_element (Element *element)
{
  g_free (element->title);
  g_free (element->id);
  g_free (element->value);
  g_string_free (element->cells, TRUE);
}

static gboolean
start (BwXml *xml, const char *name, GError **error)
{
  Parser *self = (Parser *) xml;
  g_autofree char *width =
      bw_xml_dup_any_attribute (xml, (const char *[]){ "width", "columns", NULL });
  Element element = {
    self->rows->rows->len,
    bw_xml_line (xml),
    bw_xml_dup_any_attribute (xml, (const char *[]){ "title", "name", NULL }),
    bw_xml_dup_any_attribute (xml, (const char *[]){ "id", "number", NULL }),
    bw_xml_dup_any_attribute (xml, (const char *[]){ "value", "type", "class", "gid", NULL }),
    g_string_new (NULL),
  };

  if (width)
    self->rows->width = MIN (g_ascii_strtoull (width, NULL, 10), G_MAXUINT16);
  g_array_append_val (self->open, element);
  return TRUE;
}

static void
take_leaf (Parser *self, const Element *element, Element *parent, const char *name, GString *text)
{
  if (parent && !parent->title && bw_key_is_title (name))
    parent->title = g_strdup (text->str);
  else if (bw_key_is_prose (name))
    return;
  else if (self->as_cells && parent)
    {
      g_strstrip (text->str);
      g_string_append (parent->cells, *text->str || !element->value ? text->str : element->value);
      g_string_append_c (parent->cells, BW_CELL_END);
    }
  else if (!self->as_cells && strchr (text->str, '\n'))
    bw_rows_add_lines (self->rows, text->str, element->line);
  else if (!self->as_cells && text->len >= BW_LEAST_SIDE)
    bw_rows_add (self->rows, text->str, text->len, element->line, element->line);
}

static gboolean
end (BwXml *xml, const char *name, GString *text, GError **error)
{
  Parser *self = (Parser *) xml;
  Element *element = &g_array_index (self->open, Element, self->open->len - 1);
  Element *parent = self->open->len > 1 ? element - 1 : NULL;

  if (element->n_children == 0)
    take_leaf (self, element, parent, name, text);
  else if (!self->as_cells)
    bw_rows_add_lines (self->rows, text->str, element->line);
  else if (element->cells->len > 0 && element->n_children >= BW_LEAST_SIDE)
    bw_rows_add (self->rows, element->cells->str, element->cells->len, element->line,
                 bw_xml_line (xml));
  bw_rows_close (self->rows, element->first_row);
  if (element->title || element->id)
    bw_rows_add_caption (self->rows, element->first_row,
                         element->title ? element->title : element->id, !element->title);
  if (parent)
    parent->n_children++;
  g_array_set_size (self->open, self->open->len - 1);
  return TRUE;
}

BwRows *
bw_xml_rows (BwReader *reader, gboolean as_cells, GError **error)
{
  g_autoptr (BwRows) rows = bw_rows_new ();
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Element));
  Parser self = { { reader, start, end }, rows, as_cells, open };

  g_array_set_clear_func (open, (GDestroyNotify) clear_element);
  return bw_xml_parse (&self.xml, error) ? g_steal_pointer (&rows) : NULL;
}
