/* Turns a web page into the plain text that it shows, so that a text format can read its boards. */
#pragma once

#include "formats/reader.h"

/* Whether the text starts as an HTML document does, or with one of HTML's block elements. */
gboolean bw_is_web_page (const char *text);
/* Returns the text of `source`, which is UTF-8; the caller frees it. For each line of that text, it
 * appends to `origins` a BwPlace with the line of `source` that it came from. */
GString *bw_web_page_to_text (const char *source, gsize size, GArray *origins);
