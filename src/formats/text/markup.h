/* The tags and entities of web pages and forums. */
#pragma once

#include <glib.h>

typedef enum
{
  BW_TAG_UNKNOWN,
  BW_TAG_STYLE, /* leaves a line as it is */
  BW_TAG_FRAME, /* within a line on a page, and around a whole board in a forum */
  BW_TAG_BREAK,
  BW_TAG_BLOCK,
  BW_TAG_VERBATIM, /* a block that keeps its white space */
  BW_TAG_CELL,
  BW_TAG_TITLE,
  BW_TAG_HIDDEN
} BwTagKind;

typedef struct
{
  BwTagKind kind;
  gboolean closes;
  gsize length;
} BwTag;

/* These two look at what starts at `at`, and give a length of 0 if it is no such thing. A tag is in
 * square or angle brackets. */
BwTag bw_markup_tag (const char *at, const char *end);
/* Appends the character; any kind of space becomes a plain one. */
gsize bw_markup_take_entity (const char *at, const char *end, GString *out);
