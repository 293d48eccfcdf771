/* Reads XML as a stream of elements. No DTD and no entity is ever loaded or expanded. */
#pragma once

#include "formats/reader.h"

typedef struct BwXml BwXml;

/* A format's own state starts with this. A callback's error needs no place; it gets one. */
struct BwXml
{
  BwReader *reader;
  gboolean (*start) (BwXml *xml, const char *element, GError **error);
  /* `text` is what stood since the last tag. */
  gboolean (*end) (BwXml *xml, const char *element, GString *text, GError **error);

  /* While a format has this set, tags are markup inside one text, and do not cut it. */
  gboolean in_text;

  int depth; /* 1 inside the root */
  struct BwXmlParser *parser;
};

gboolean bw_xml_parse (BwXml *xml, GError **error);
/* While `start` runs; NULL if the element has no such attribute. */
char *bw_xml_dup_attribute (const BwXml *xml, const char *name);
guint bw_xml_line (const BwXml *xml);

/* Refuses a file with too many of a level's element, at a fraction of the cost of parsing it. */
gboolean bw_xml_check_level_count (const BwReader *reader, const char *element, GError **error);
/* Whether the text is XML with this root element. */
gboolean bw_xml_has_root (const BwReader *reader, const char *element);
