#include "formats/text/html.h"

#include <string.h>

enum
{
  HEAD_SIZE = 8192 /* how many bytes are searched for a `<meta>` element */
};

/* Before version 2.14, libxml2 departs from the HTML standard in two ways that change the cells of
 * a board: it does not know `&nbsp` without its semicolon, and it drops a `&#` that no number
 * follows. Returns a copy of the text with both spelled in the way that all versions read alike. */
static GString *
respell_ampersands (const char *html, gsize size)
{
  GString *out = g_string_sized_new (size);
  const char *end = html + size;

  for (const char *at; (at = memchr (html, '&', end - html));)
    {
      gboolean is_space = strncmp (at, "&nbsp", 5) == 0 && at[5] != ';';
      gboolean is_plain = at[1] == '#' && !g_ascii_isdigit (at[2])
                          && !(g_ascii_tolower (at[2]) == 'x' && g_ascii_isxdigit (at[3]));
      const char *next = MIN (end, at + (is_space ? strlen ("&nbsp") : 1));

      g_string_append_len (out, html, next - html);
      g_string_append (out, is_space ? ";" : is_plain ? "amp;" : "");
      html = next;
    }
  return g_string_append_len (out, html, end - html);
}

void
bw_html_parse (const char *html, gsize size, const htmlSAXHandler *handler, void *data,
               htmlParserCtxt **parser)
{
  g_autoptr (GString) source = respell_ampersands (html, size);

  xmlInitParser ();
#if LIBXML_VERSION >= 21100
  *parser = htmlNewSAXParserCtxt (handler, data);
#else
  *parser = htmlNewParserCtxt ();
  *(*parser)->sax = *handler;
  (*parser)->userData = data;
#endif
  xmlFreeDoc (htmlCtxtReadMemory (*parser, source->str, (int) source->len, NULL, "UTF-8",
                                  HTML_PARSE_RECOVER | HTML_PARSE_NONET | HTML_PARSE_NOERROR
                                      | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC
                                      | XML_PARSE_HUGE));
  g_clear_pointer (parser, htmlFreeParserCtxt);
}

void
bw_html_append_characters (GString *out, const xmlChar *text, int length)
{
  for (int i = 0; i < length; i++)
    {
      gboolean is_no_break = text[i] == 0xc2 && i + 1 < length && text[i + 1] == 0xa0;
      gboolean is_control = text[i] < ' ' && text[i] != '\n' && text[i] != '\t';

      g_string_append_c (out, is_no_break || is_control ? ' ' : (char) text[i]);
      i += is_no_break;
    }
}

static void
on_characters (void *out, const xmlChar *text, int length)
{
  bw_html_append_characters (out, text, length);
}

void
bw_html_append_unescaped (GString *out, const char *text, gsize length)
{
  static const htmlSAXHandler handler = { .characters = on_characters,
                                          .ignorableWhitespace = on_characters };
  htmlParserCtxt *parser = NULL;

  bw_html_parse (text, length, &handler, out, &parser);
}

/* Takes `<meta charset="NAME">` and `<meta content="text/html; charset=NAME">`. */
static void
find_charset (void *data, const xmlChar *element, const xmlChar **attributes)
{
  char **charset = data;

  for (const char **at = (const char **) attributes;
       at && *at && !*charset && g_str_equal (element, "meta"); at += 2)
    {
      const char *key =
          at[1] && g_str_equal (*at, "content") ? strcasestr (at[1], "charset=") : NULL;
      const char *name = key ? key + strlen ("charset=") : at[1];

      if (name && (key || g_str_equal (*at, "charset")))
        {
          name += strspn (name, " \"'");
          *charset = g_strndup (name, strcspn (name, " \"';"));
        }
    }
}

char *
bw_html_dup_charset (const char *html)
{
  g_autofree char *head = g_utf8_make_valid (html, (gssize) strnlen (html, HEAD_SIZE));
  htmlParserCtxt *parser = NULL;
  char *charset = NULL;

  bw_html_parse (head, strlen (head), &(htmlSAXHandler){ .startElement = find_charset }, &charset,
                 &parser);
  return charset;
}
