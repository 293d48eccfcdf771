/* Removes the wrapping of boards that were copied from a forum or a chat: tags such as `[code]`,
 * code fences, HTML entities and full-width characters. */
#pragma once

#include "formats/text/encoding.h"
#include "formats/text/scanner.h"

/* Replaces the buffer's text by one without the wrapping. Titles and notes keep their own tags and
 * entities. Returns a new array for BwReader's `origins`, or NULL if the text has no wrapped board
 * and is unchanged. */
GArray *bw_text_unwrap (BwBuffer *text);
/* Whether removing the line's wrapping would reveal a row. */
gboolean bw_line_hides_row (const BwLine *line);
