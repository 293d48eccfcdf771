/* Writes indented XML into a string, through libxml2. All texts are UTF-8, and are escaped here. */
#pragma once

#include <glib.h>
#include <libxml/xmlwriter.h>

typedef xmlTextWriter BwXmlWriter;

/* Starts a document that is appended to `out`, which must outlive the writer. */
BwXmlWriter *bw_xml_writer_new (GString *out);
/* Closes the open elements and frees the writer. Only then is `out` complete. */
void bw_xml_writer_free (BwXmlWriter *writer);

/* These start an element, and end the innermost open one. */
void bw_xml_open (BwXmlWriter *writer, const char *element);
void bw_xml_close (BwXmlWriter *writer);
/* These add an attribute to the element that was just opened. */
void bw_xml_attribute (BwXmlWriter *writer, const char *name, const char *value);
void bw_xml_number (BwXmlWriter *writer, const char *name, gint64 value);
void bw_xml_text (BwXmlWriter *writer, const char *text);
/* Writes a whole element that holds only `text`. */
void bw_xml_element (BwXmlWriter *writer, const char *element, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwXmlWriter, bw_xml_writer_free)
