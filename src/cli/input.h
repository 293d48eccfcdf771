/* The file that a command reads, and the levels that --level picks from it. Also the parsing of
 * other input: moves, legends, skins, and the names of formats and encodings.
 *
 * A path of "-" is standard input. On failure, a function that takes a GError sets it, and returns
 * NULL or FALSE. */
#pragma once

#include "cli/command.h"
#include "core/legend.h"
#include "formats/load.h"
#include "render/skin.h"

/* It owns all its fields. Free it with bw_input_free(). */
typedef struct
{
  char *name; /* the file's name as messages show it */
  GFile *file;
  GPtrArray *other_files; /* of GFile: what else the command reads, such as a skin */
  gboolean force;         /* --force: the output may replace any of these files */
  BwLoaded *loaded;
  const BwCollection *collection; /* belongs to `loaded` */
  GArray *indices;                /* of guint: the picked levels, which without --level are all */
} BwInput;

/* Loads the file as the shared options say, and prints any warnings about it to standard error. */
BwInput *bw_input_open (const char *path, const BwArguments *arguments, GError **error);
/* Opens the first operand, for a command that works on one level. That level is at position 0. It
 * is the file's first if there is no --level, and picking several is a usage error. */
BwInput *bw_input_open_one (const BwArguments *arguments, GError **error);

/* The next four are the steps of bw_input_open(), for a command that reads the levels in its own
 * way. That command must set `loaded`, `collection` and `indices` itself. */
BwInput *bw_input_new (const char *path, const BwArguments *arguments);
/* Opens the file, and returns a stream for the caller to unref. */
GInputStream *bw_input_read (const BwInput *input, const char *path, GError **error);
/* Shows "Reading…", and returns the progress for the reader to update. Do not free it. */
BwProgress *bw_input_show_progress (const BwInput *input);
/* If the encoding was guessed, names it on standard error. */
void bw_input_say_encoding (const BwInput *input, const BwEncoding *encoding);

void bw_input_free (BwInput *input);

/* `position` counts the picked levels from 0. These return that level, which belongs to the input,
 * and its number in the file, counted from 1. */
const BwLevel *bw_input_level (const BwInput *input, guint position);
guint bw_input_number (const BwInput *input, guint position);
/* Prefixes the message of `*error` with the file's name and the level's number. Returns FALSE. */
gboolean bw_input_prefix_error (const BwInput *input, guint position, GError **error);

/* Fails if the first picked level is no box level. */
gboolean bw_input_require_boxes (const BwInput *input, GError **error);

/* Parses `given`, the value of --moves, into a new string of moves. If it is "-", the moves are
 * read from standard input. If it is NULL, that is a usage error. */
char *bw_read_moves (const char *given, const BwArguments *arguments, GError **error);

/* Sets symbols of `legend` from `entries`, the values of all --legend options; it may be NULL. */
gboolean bw_parse_legend (char *const *entries, BwLegend *legend, GError **error);
/* Loads a skin, which the caller owns, and adds its file to `other_files`. `side` is the size of
 * its tiles in pixels, or 0 to work that out from the picture. */
BwSkin *bw_input_open_skin (const BwInput *input, const char *path, int side, GError **error);

/* An unknown encoding is a usage error. NULL is accepted, and means that none was given. */
gboolean bw_check_encoding (const char *name, GError **error);
/* Returns a new string with the names of all level formats, separated by commas. */
char *bw_list_format_names (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwInput, bw_input_free)
