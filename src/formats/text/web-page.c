#include "formats/text/web-page.h"

#include <libxml/SAX2.h>
#include <string.h>

#include "formats/sok/xsb-board.h"
#include "formats/text/html.h"
#include "formats/text/markup.h"

enum
{
  HEAD_SIZE = 4096 /* how many bytes are searched for the start of a document */
};

typedef struct
{
  htmlParserCtxt *parser;
  guint source_line;
  /* The page spells floor with no-break spaces, so plain spaces before a row only indent its HTML.
   */
  gboolean has_no_break_floor;
  gboolean is_verbatim, is_hidden;
  gboolean after_structure; /* the last tag was one of a block or a table, not one within a line */

  GString *run; /* the characters since the last tag, as the parser gave them */
  GString *text;
  GArray *origins;
  gsize line_start, cell_start; /* in `text` */
  guint lines_in_block;
  gboolean after_break, after_newline; /* a `<br>` next to a newline ends one line, not two */
} Page;

gboolean
bw_is_web_page (const char *text)
{
  const char *start = text + strspn (text, " \t\n");

  if (*start != '<')
    return FALSE;

  g_autofree char *head = g_ascii_strdown (start, (gssize) strnlen (start, HEAD_SIZE));
  const char *name = head + 1 + (head[1] == '/');
  BwTagKind first = bw_tag_kind (name, strcspn (name, "> \t\n/"));

  return first >= BW_TAG_BLOCK || strstr (head, "<html") || strstr (head, "<!doctype html");
}

static void
end_line (Page *page)
{
  g_array_append_val (page->origins, ((BwPlace){ page->source_line }));
  g_string_append_c (page->text, '\n');
  page->line_start = page->text->len;
  page->lines_in_block++;
}

/* A blank line follows a block, unless the block is a single row of a board: some HTML editors put
 * each row into a block of its own. */
static void
end_block (Page *page)
{
  BwLine line = bw_line_from_string (page->text->str + page->line_start);
  gboolean is_lone_row = page->lines_in_block == 0 && bw_line_is_row (&line, &bw_xsb_dialect);

  if (line.length > 0)
    end_line (page);
  if (page->lines_in_block > 0 && !is_lone_row)
    end_line (page);
  page->lines_in_block = 0;
  page->after_break = page->after_newline = FALSE;
}

/* A table with one character in each cell is a board, and its empty cells are floor. A cell that
 * holds more is a block of the page's layout. */
static void
end_cell (Page *page)
{
  if (page->text->len > page->cell_start + 1)
    end_block (page);
  else if (page->text->len == page->cell_start)
    g_string_append_c (page->text, ' ');
}

/* Adds the characters since the last tag to the text. */
static void
take_run (Page *page)
{
  const char *at = page->run->str;

  /* White space alone after a structural tag only lays out the HTML. */
  if (page->is_hidden || (page->after_structure && !page->is_verbatim && !at[strspn (at, " \t\n")]))
    at = "";
  while (*at)
    {
      gboolean is_indented =
          page->has_no_break_floor && !page->is_verbatim && page->text->len == page->line_start;
      gsize spaces = strspn (at, " \t");
      gsize length = strcspn (at, "\n");
      gsize start = is_indented ? spaces : 0;

      bw_html_append_characters (page->text, (const xmlChar *) at + start, (int) (length - start));
      if (length > spaces)
        page->after_break = page->after_newline = FALSE;
      at += length;
      if (*at == '\0')
        break;
      if (!page->after_break)
        end_line (page);
      page->after_newline = !page->after_break;
      page->after_break = FALSE;
      page->source_line++;
      at++;
    }
  g_string_truncate (page->run, 0);
}

static void
take_tag (Page *page, const char *name, gboolean closes)
{
  BwTagKind kind = bw_tag_kind (name, strlen (name));

  /* The parser reports an end for `<br>`, which has none in the source. */
  if (kind == BW_TAG_BREAK && closes)
    return;
  take_run (page);
  page->source_line = xmlSAX2GetLineNumber (page->parser);
  page->after_structure = kind >= BW_TAG_BLOCK;
  if (kind == BW_TAG_HIDDEN)
    page->is_hidden = !closes;
  if (page->is_hidden)
    return;
  if (kind == BW_TAG_BREAK)
    {
      if (!page->after_newline)
        end_line (page);
      page->after_break = !page->after_newline;
      page->after_newline = FALSE;
    }
  if (kind < BW_TAG_BLOCK)
    return;
  if (kind != BW_TAG_CELL)
    end_block (page);
  else if (closes)
    end_cell (page);
  page->cell_start = page->text->len;
  if (kind == BW_TAG_VERBATIM)
    page->is_verbatim = !closes;
  if (kind == BW_TAG_TITLE && !closes)
    g_string_append (page->text, "Collection: ");
}

static void
on_start (void *page, const xmlChar *name, const xmlChar **attributes)
{
  take_tag (page, (const char *) name, FALSE);
}

static void
on_end (void *page, const xmlChar *name)
{
  take_tag (page, (const char *) name, TRUE);
}

static void
on_characters (void *page, const xmlChar *text, int length)
{
  g_string_append_len (((Page *) page)->run, (const char *) text, length);
}

GString *
bw_web_page_to_text (const char *source, gsize size, GArray *origins)
{
  static const htmlSAXHandler handler = {
    .startElement = on_start,
    .endElement = on_end,
    .characters = on_characters,
    .ignorableWhitespace = on_characters,
  };
  g_autoptr (GString) run = g_string_new (NULL);
  Page page = {
    .source_line = 1,
    .has_no_break_floor =
        strstr (source, "#&nbsp") || strstr (source, "&nbsp;#") || strstr (source, "&#160;#"),
    .run = run,
    .text = g_string_new (NULL),
    .origins = origins,
  };

  bw_html_parse (source, size, &handler, &page, &page.parser);
  take_run (&page);
  end_block (&page);
  return page.text;
}
