/* Classifies the lines of a .sok or .xsb file that are neither rows nor moves. The writer uses the
 * same tests, to escape a note that would be misread.
 *
 * A "comment" starts with `::`, and is kept but never shown. A "remark" starts with `;`, `%` or
 * `//`, and is a title or a note. Lines that are returned point into the given line. */
#pragma once

#include "formats/text/scanner.h"

/* Whether the line starts with `key`, such as "Title:", in any letter case. If so, sets `value` to
 * the rest of the line, unless `value` is NULL. */
gboolean bw_sok_line_has_key (const BwLine *line, const char *key, BwLine *value);
/* Whether it has the form `Some words: value`. */
gboolean bw_sok_line_is_property (const BwLine *line);
gboolean bw_sok_line_is_comment (const BwLine *line);
/* Whether it starts with the `;` of plain XSB files, or with `%` or `//`. */
gboolean bw_sok_line_is_remark (const BwLine *line);
/* Whether it is a separator such as `-----`. */
gboolean bw_sok_line_is_ruler (const BwLine *line);
/* If a line such as `Game: Hexoban` names a game whose boards only look like Sokoban's, returns
 * that name, which is static. Otherwise returns NULL. */
const char *bw_sok_line_other_game (const BwLine *line);
/* Whether the line has moves after a key, as in `Solution: rrU`. If so, sets both parts. */
gboolean bw_sok_line_split_moves (const BwLine *line, BwLine *key, BwLine *moves);
/* Whether the line names another game or has moves after a key. Both count even in a remark, so
 * such a text cannot be written as a title after `;`. */
gboolean bw_sok_line_says_more (const BwLine *line);

/* FALSE for a ruler, an escaped line, and a line with a well-known key such as `Author:`. */
gboolean bw_sok_line_can_be_title (const BwLine *line);
/* Returns the line without the mark of a remark or the `#` of a Markdown heading. */
BwLine bw_sok_line_title (const BwLine *line);

/* Whether a note would be read as something else, and so is written after a backslash. */
gboolean bw_sok_line_needs_escape (const BwLine *line);
/* Returns the line without that backslash, if it has one. */
BwLine bw_sok_line_unescape (const BwLine *line);

/* Written above a board whose title is in a `Title:` line below it. Without this line, the note
 * before the board would be read as its title. */
#define BW_SOK_STAND_IN "(next level)"
/* The key of a solution's author. It cannot be `Author:`, because JSoko takes the last such line
 * after a board for the level's author. */
#define BW_SOK_PLAYER_KEY "Played by:"
