/* Takes off what forums, chats and keyboards put around the rows of a board. */
#pragma once

#include "formats/text/encoding.h"
#include "formats/text/scanner.h"

/* Only the wrapping comes off: titles and notes keep their own tags and entities.
 * Returns the origins of the new lines, as BwReader has them, or NULL for no change. */
GArray *bw_text_unwrap (BwBuffer *text);
/* Whether the line would be a row, or hold one, with its wrapping off. */
gboolean bw_line_hides_row (const BwLine *line);
