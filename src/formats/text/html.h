/* Runs libxml2's HTML parser over a text, as a stream of events. It builds no tree, and loads
 * nothing that the text refers to. */
#pragma once

#include <glib.h>
#include <libxml/HTMLparser.h>

/* Parses `size` bytes of UTF-8, and calls the functions of `handler` with `data`. HTML has no fatal
 * errors, so this cannot fail. While it runs, `*parser` is libxml2's context, which knows the line.
 */
void bw_html_parse (const char *html, gsize size, const htmlSAXHandler *handler, void *data,
                    htmlParserCtxt **parser);

/* Appends characters that the parser has delivered. A no-break space becomes a plain one. */
void bw_html_append_characters (GString *out, const xmlChar *text, int length);
/* Appends a text that has no tags, with its character references, such as `&amp;`, decoded. */
void bw_html_append_unescaped (GString *out, const char *text, gsize length);

/* Returns the encoding that a `<meta>` element at the start of the page names, or NULL. The bytes
 * may be in any encoding that extends ASCII. The caller frees the name. */
char *bw_html_dup_charset (const char *html);
