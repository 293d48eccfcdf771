/* What the tags of forums and web pages do to the layout of a text. */
#pragma once

#include <glib.h>

/* The kinds from BW_TAG_BLOCK on are a web page's structure. */
typedef enum
{
  BW_TAG_UNKNOWN,
  BW_TAG_STYLE, /* changes only the look of text, as `[b]` does */
  BW_TAG_FRAME, /* forums put it around a whole board, as `[code]`; on a page it breaks no line */
  BW_TAG_BREAK,
  BW_TAG_BLOCK,
  BW_TAG_VERBATIM, /* a block that keeps its white space, as `<pre>` */
  BW_TAG_CELL,     /* of a table */
  BW_TAG_TITLE,
  BW_TAG_HIDDEN /* its content is not shown, as with `<script>` */
} BwTagKind;

typedef struct
{
  BwTagKind kind;
  gboolean closes; /* it is an end tag */
  gsize length;    /* in bytes, with its brackets */
} BwTag;

/* The kind of the tag whose name is these `length` bytes, in any letter case. */
BwTagKind bw_tag_kind (const char *name, gsize length);
/* Reads the forum tag that starts at `at` and ends before `end`. Forums write their tags in square
 * or in angle brackets. The result is all zero if no known tag starts there. */
BwTag bw_markup_tag (const char *at, const char *end);
