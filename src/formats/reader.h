/* What every format's reader is given, and what they all share: limits and messages. */
#pragma once

#include "core/collection.h"
#include "core/error.h"
#include "formats/progress.h"

enum
{
  BW_MEBIBYTE = 1 << 20,
  BW_MAX_FILE_SIZE = 256 * BW_MEBIBYTE
};

typedef struct
{
  const char *name; /* of the file, for messages */
  const char *data; /* for a text format: UTF-8 with LF, and a zero byte after it */
  gsize size;
  BwProgress *progress;

  GPtrArray *warnings;
  guint skipped; /* damaged levels, each with a warning */

  /* Of the skipped levels: those whose damage is no single slip, and those with a character that
   * damaged an earlier one too. */
  guint garbled, repeats;
  gboolean has_seen[256]; /* by that character's first byte */
  /* If `data` was unwrapped: for each of its lines a BwPlace in the file, whose column is 0 if the
   * line has changed. */
  const GArray *origins;
} BwReader;

/* A place in a text, from 1; column 0 stands for the whole line. */
typedef struct
{
  guint line, column;
} BwPlace;

/* What a file would come to, added up before anything of that size is allocated. */
typedef struct
{
  guint64 levels, bytes;
} BwReadBudget;

/* Each of these errors has a cause and no place; the caller adds that. */
gboolean bw_budget_spend (BwReadBudget *budget, guint64 levels, guint64 bytes, GError **error);
gboolean bw_check_level_size (gint64 width, gint64 height, GError **error);
gboolean bw_check_move_count (guint64 moves, GError **error);
/* Sets a BW_ERROR, and returns FALSE. */
gboolean bw_fail (GError **error, BwError code, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Puts the file and the place before the error's cause, and returns FALSE. */
gboolean bw_reader_locate (const BwReader *reader, BwPlace place, GError **error);
gboolean bw_reader_locate_offset (const BwReader *reader, gsize offset, GError **error);

void bw_reader_warn (BwReader *reader, BwPlace place, const char *cause);
/* Leaves out a level whose row holds `character`, which is no cell. */
void bw_reader_skip_level (BwReader *reader, BwPlace place, const char *character);
