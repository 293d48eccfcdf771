/* What the readers of all formats share: their input, the limits on a file's size, and errors and
 * warnings that name a place in the file. */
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

  /* The reader adds a sentence for each thing that it leaves out. The array owns them. */
  GPtrArray *warnings;
  guint skipped; /* the number of levels that were left out, each with a warning */

  /* These counts tell typing errors from an unknown alphabet. `garbled` counts the skipped levels
   * that have several unknown characters, or no man. `repeats` counts those whose unknown character
   * also spoiled an earlier level. */
  guint garbled, repeats;
  gboolean has_seen[256]; /* the first bytes of those unknown characters */
  /* NULL, unless markup was removed from `data`. Then it has a BwPlace for each line of `data`,
   * which gives that line's number in the file. Its column is 0 if the line was changed, since
   * columns then no longer match the file. */
  const GArray *origins;
} BwReader;

/* A line and a column, both counted from 1. Column 0 stands for the whole line. */
typedef struct
{
  guint line, column;
} BwPlace;

/* The levels and bytes that a file expands to. A reader adds them up before it allocates them, so
 * that a small file cannot exhaust the memory. */
typedef struct
{
  guint64 levels, bytes;
} BwReadBudget;

/* These three check a limit, and return FALSE with an error if it is exceeded. The error names no
 * file or line; bw_reader_locate() adds those. The first also adds to `budget`. */
gboolean bw_budget_spend (BwReadBudget *budget, guint64 levels, guint64 bytes, GError **error);
gboolean bw_check_level_size (gint64 width, gint64 height, GError **error);
gboolean bw_check_move_count (guint64 moves, GError **error);

/* These put the file's name and the place before the message of an error that is already set. They
 * always return FALSE. */
gboolean bw_reader_locate (const BwReader *reader, BwPlace place, GError **error);
gboolean bw_reader_locate_offset (const BwReader *reader, gsize offset, GError **error);

/* Adds a warning, made of the file's name, the place and a copy of `cause`. */
void bw_reader_warn (BwReader *reader, BwPlace place, const char *cause);
/* Counts a level as skipped, and warns that the UTF-8 character at `character` is no cell. */
void bw_reader_skip_level (BwReader *reader, BwPlace place, const char *character);
