/* The text that a web page shows. */
#pragma once

#include "formats/reader.h"

gboolean bw_is_web_page (const char *text);
/* Appends to `origins` the BwPlace in `source` of each line of the result. */
GString *bw_web_page_to_text (const char *source, gsize size, GArray *origins);
