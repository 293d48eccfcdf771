#include "formats/text/web-page.h"

#include <string.h>

#include "formats/sok/xsb-board.h"
#include "formats/text/markup.h"

enum
{
  HEAD_SIZE = 4096
};

typedef struct
{
  const char *at, *end;
  guint source_line;
  /* A page with no-break spaces has its floor in those, and its other spaces are layout. */
  gboolean collapses;
  gboolean is_verbatim;

  GString *text;
  GArray *origins;
  gsize line_start, cell_start; /* in `text` */
  guint lines_in_block;
  gboolean after_break, after_newline; /* a `<br>` beside a line's end is one end, not two */
} Page;

gboolean
bw_is_web_page (const char *text)
{
  const char *start = text + strspn (text, " \t\n");

  if (*start != '<')
    return FALSE;

  g_autofree char *head = g_ascii_strdown (start, (gssize) strnlen (start, HEAD_SIZE));
  BwTagKind first = bw_markup_tag (head, head + strlen (head)).kind;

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

/* Some editors make each row a block of its own, so such blocks touch. */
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

static void
skip_to (Page *page, const char *to)
{
  for (; page->at < to; page->at++)
    page->source_line += *page->at == '\n';
}

static void
skip_past (Page *page, const char *mark)
{
  const char *found = strstr (page->at, mark);

  skip_to (page, found ? found + strlen (mark) : page->end);
}

static void
skip_hidden (Page *page)
{
  for (BwTag tag = { 0 }; page->at < page->end && !(tag.kind == BW_TAG_HIDDEN && tag.closes);)
    {
      tag = *page->at == '<' ? bw_markup_tag (page->at, page->end) : (BwTag){ 0 };
      skip_to (page, page->at + MAX (tag.length, 1));
    }
}

/* White space between two tags of the page's structure is only its layout. */
static void
skip_layout (Page *page)
{
  const char *next = page->at + strspn (page->at, " \t\n");

  if (!page->is_verbatim && *next == '<')
    skip_to (page, next);
}

/* A table can be the page's layout, or a board with a character in each cell. */
static void
end_cell (Page *page)
{
  if (page->text->len > page->cell_start + 1)
    end_block (page);
  else if (page->text->len == page->cell_start)
    g_string_append_c (page->text, ' ');
}

static void
take_tag (Page *page, BwTag tag)
{
  skip_to (page, page->at + tag.length);
  if (tag.kind == BW_TAG_BREAK)
    {
      if (!page->after_newline)
        end_line (page);
      page->after_break = !page->after_newline;
      page->after_newline = FALSE;
    }
  if (tag.kind < BW_TAG_BLOCK)
    return;
  if (tag.kind == BW_TAG_HIDDEN && !tag.closes)
    skip_hidden (page);
  else if (tag.kind != BW_TAG_CELL)
    end_block (page);
  else if (tag.closes)
    end_cell (page);
  page->cell_start = page->text->len;
  if (tag.kind == BW_TAG_VERBATIM)
    page->is_verbatim = !tag.closes;
  if (tag.kind == BW_TAG_TITLE && !tag.closes)
    g_string_append (page->text, "Collection: ");
  skip_layout (page);
}

static void
take_character (Page *page)
{
  gboolean is_space = *page->at == ' ' || *page->at == '\t';
  gsize entity = bw_markup_take_entity (page->at, page->end, page->text);

  if (*page->at == '\n')
    {
      if (!page->after_break)
        end_line (page);
      page->after_newline = !page->after_break;
      page->after_break = FALSE;
    }
  else if (!is_space || page->is_verbatim || !page->collapses || page->text->len > page->line_start)
    {
      if (entity == 0)
        g_string_append_c (page->text, *page->at);
      if (!is_space)
        page->after_break = page->after_newline = FALSE;
    }
  skip_to (page, page->at + MAX (entity, 1));
}

GString *
bw_web_page_to_text (const char *source, gsize size, GArray *origins)
{
  Page page = { source,
                source + size,
                1,
                strstr (source, "#&nbsp") || strstr (source, "&nbsp;#")
                    || strstr (source, "&#160;#"),
                .text = g_string_new (NULL),
                .origins = origins };

  while (page.at < page.end)
    {
      BwTag tag = *page.at == '<' ? bw_markup_tag (page.at, page.end) : (BwTag){ 0 };

      if (tag.length > 0)
        take_tag (&page, tag);
      else if (*page.at == '<' && (page.at[1] == '!' || page.at[1] == '?'))
        skip_past (&page, strncmp (page.at, "<!--", strlen ("<!--")) == 0 ? "-->" : ">");
      else
        take_character (&page);
    }
  end_block (&page);
  return page.text;
}
