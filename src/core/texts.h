/* The words that go with a level, a collection or a solution. */
#pragma once

#include <glib.h>

typedef enum
{
  BW_TEXT_TITLE,
  BW_TEXT_AUTHOR,
  BW_TEXT_NOTES,    /* with any `Key: value` properties that have no field of their own */
  BW_TEXT_COMMENTS, /* a file's `::` lines: kept, but not shown */
  BW_N_TEXTS
} BwText;

typedef struct
{
  GRefString *values[BW_N_TEXTS];
} BwTexts;

/* Never NULL. */
const char *bw_texts_get (const BwTexts *texts, BwText which);
/* Stores what bw_text_clean() makes of `value`. */
void bw_texts_set (BwTexts *texts, BwText which, const char *value);
BwTexts bw_texts_copy (const BwTexts *texts);
void bw_texts_clear (BwTexts *texts);
gboolean bw_texts_equal (const BwTexts *a, const BwTexts *b);

/* The line of notes that marks a playtester's report, and each game that came from one. */
#define BW_REPORT_MARK "Report: Boxwright playtest"

gboolean bw_texts_are_reported (const BwTexts *texts);

/* Returns `value` as every format can hold it: valid UTF-8, with no control characters, no space
 * at the end of a line, and no empty lines around it. A title or an author is one line. */
char *bw_text_clean (BwText which, const char *value);

static inline gboolean
bw_texts_has (const BwTexts *texts, BwText which)
{
  return texts->values[which] != NULL;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (BwTexts, bw_texts_clear)
