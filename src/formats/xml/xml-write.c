#include "formats/xml/xml-write.h"

#include <libxml/parser.h>

static int
append (void *out, const char *bytes, int length)
{
  g_string_append_len (out, bytes, length);
  return length;
}

BwXmlWriter *
bw_xml_writer_new (GString *out)
{
  xmlInitParser ();

  BwXmlWriter *writer = xmlNewTextWriter (xmlOutputBufferCreateIO (append, NULL, out, NULL));

  xmlTextWriterSetIndent (writer, 1);
  xmlTextWriterSetIndentString (writer, (const xmlChar *) "  ");
  xmlTextWriterStartDocument (writer, NULL, "UTF-8", NULL);
  return writer;
}

void
bw_xml_writer_free (BwXmlWriter *writer)
{
  xmlTextWriterEndDocument (writer);
  xmlFreeTextWriter (writer);
}

void
bw_xml_open (BwXmlWriter *writer, const char *element)
{
  xmlTextWriterStartElement (writer, (const xmlChar *) element);
}

void
bw_xml_close (BwXmlWriter *writer)
{
  xmlTextWriterEndElement (writer);
}

void
bw_xml_attribute (BwXmlWriter *writer, const char *name, const char *value)
{
  xmlTextWriterWriteAttribute (writer, (const xmlChar *) name, (const xmlChar *) value);
}

void
bw_xml_number (BwXmlWriter *writer, const char *name, gint64 value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, value);
  bw_xml_attribute (writer, name, digits);
}

void
bw_xml_text (BwXmlWriter *writer, const char *text)
{
  xmlTextWriterWriteString (writer, (const xmlChar *) text);
}

void
bw_xml_element (BwXmlWriter *writer, const char *element, const char *text)
{
  xmlTextWriterWriteElement (writer, (const xmlChar *) element, (const xmlChar *) text);
}
