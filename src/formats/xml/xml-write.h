/* Writes indented XML into a string. */
#pragma once

#include <glib.h>
#include <libxml/xmlwriter.h>

typedef xmlTextWriter BwXmlWriter;

BwXmlWriter *bw_xml_writer_new (GString *out);
/* Ends the open elements; `out` is complete after this. */
void bw_xml_writer_free (BwXmlWriter *writer);

void bw_xml_open (BwXmlWriter *writer, const char *element);
void bw_xml_close (BwXmlWriter *writer);
void bw_xml_attribute (BwXmlWriter *writer, const char *name, const char *value);
void bw_xml_number (BwXmlWriter *writer, const char *name, gint64 value);
void bw_xml_text (BwXmlWriter *writer, const char *text);
void bw_xml_element (BwXmlWriter *writer, const char *element, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwXmlWriter, bw_xml_writer_free)
