/* What a line of prose means in the community's text format, and how text is kept from meaning it.
 */
#pragma once

#include "formats/text/scanner.h"

/* `key` has its colon, and matches in any letter case. `value` may be NULL. */
gboolean bw_sok_line_has_key (const BwLine *line, const char *key, BwLine *value);
/* Whether it has the form `Some words: value`. */
gboolean bw_sok_line_is_property (const BwLine *line);
gboolean bw_sok_line_is_comment (const BwLine *line);
/* Whether it starts with the `;` of plain XSB files, or with `%` or `//`. */
gboolean bw_sok_line_is_remark (const BwLine *line);
gboolean bw_sok_line_is_ruler (const BwLine *line);
/* The game that a `Game:` or `Variant:` line names, if its boards only look like ours; or NULL. */
const char *bw_sok_line_other_game (const BwLine *line);
/* For a line such as `Solution: rrU`. */
gboolean bw_sok_line_split_moves (const BwLine *line, BwLine *key, BwLine *moves);
/* Whether it is one of those two, which hold in a remark too. */
gboolean bw_sok_line_says_more (const BwLine *line);

gboolean bw_sok_line_can_be_title (const BwLine *line);
/* The title without the marks of a remark or a heading. */
BwLine bw_sok_line_title (const BwLine *line);

/* Whether a note would be read as something else, and so is written after a backslash. */
gboolean bw_sok_line_needs_escape (const BwLine *line);
BwLine bw_sok_line_unescape (const BwLine *line);

/* Stands above a board whose `Title:` is below, so that the note before does not pass for its
 * title. */
#define BW_SOK_STAND_IN "(next level)"
/* The key of a solution's author. JSoko takes the last `Author:` after a board for the level's. */
#define BW_SOK_PLAYER_KEY "Played by:"
