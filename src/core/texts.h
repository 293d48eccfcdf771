/* The title, author, notes and comments of a level, a collection or a solution.
 *
 * A zeroed BwTexts is empty. It is passed by value but owns its strings: copy it with
 * bw_texts_copy(), and release it with bw_texts_clear(). */
#pragma once

#include <glib.h>

typedef enum
{
  BW_TEXT_TITLE,
  BW_TEXT_AUTHOR,
  BW_TEXT_NOTES,    /* free text, and `Key: value` lines; see property.h */
  BW_TEXT_COMMENTS, /* a file's `::` lines, which are written back but never shown */
  BW_N_TEXTS
} BwText;

typedef struct
{
  GRefString *values[BW_N_TEXTS]; /* NULL where the text is empty */
} BwTexts;

/* Returns "" for a text that is not set, and never NULL. The string belongs to `texts`. */
const char *bw_texts_get (const BwTexts *texts, BwText which);
/* Stores a copy of `value`, cleaned by bw_text_clean(). NULL or "" removes the text. */
void bw_texts_set (BwTexts *texts, BwText which, const char *value);
BwTexts bw_texts_copy (const BwTexts *texts);
void bw_texts_clear (BwTexts *texts);
gboolean bw_texts_equal (const BwTexts *a, const BwTexts *b);

/* This line in the notes marks a playtester's report, and each game that was taken from one. */
#define BW_REPORT_MARK "Report: Boxwright playtest"

/* Whether the notes contain BW_REPORT_MARK. */
gboolean bw_texts_are_from_report (const BwTexts *texts);

/* Returns a new string with `value` in a form that every format can store. It is valid UTF-8, has
 * no control characters other than tabs and line breaks, no space at the end of a line, and no
 * empty lines at its start or end. A title or an author is also joined into one line. */
char *bw_text_clean (BwText which, const char *value);

static inline gboolean
bw_texts_has (const BwTexts *texts, BwText which)
{
  return texts->values[which] != NULL;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwTexts, bw_texts_clear)
