/* The file that a command reads, and the levels picked from it. */
#pragma once

#include "assist/hooks.h"
#include "cli/command.h"
#include "core/legend.h"
#include "formats/load.h"
#include "render/skin.h"

typedef struct
{
  char *name; /* for messages */
  GFile *file;
  GPtrArray *other_files; /* GFiles that the command reads too, such as a skin */
  gboolean force;         /* any of these may be replaced, whatever is lost */
  BwLoaded *loaded;
  const BwCollection *collection;
  GArray *indices; /* of --level, or all */
} BwInput;

/* Prints the file's warnings. */
BwInput *bw_input_open (const char *path, const BwArguments *arguments, GError **error);
/* As bw_input_open(), for a command that works on one level: the first, without --level. */
BwInput *bw_input_open_one (const BwArguments *arguments, GError **error);
/* The steps of bw_input_open(), for a command that reads the levels in its own way. */
BwInput *bw_input_new (const char *path, const BwArguments *arguments);
GInputStream *bw_input_read (const BwInput *input, const char *path, GError **error);
BwProgress *bw_input_show_progress (const BwInput *input);
void bw_input_say_encoding (const BwInput *input, const BwEncoding *encoding);
void bw_input_free (BwInput *input);

/* The level at a position among the picked ones, and its number in the file. */
const BwLevel *bw_input_level (const BwInput *input, guint position);
guint bw_input_number (const BwInput *input, guint position);
/* Puts the file and the level before the error, and returns FALSE. */
gboolean bw_input_locate (const BwInput *input, guint position, GError **error);

/* The searches for the first picked level; an error if its kind has none. */
const BwSearchHooks *bw_input_hooks (const BwInput *input, GError **error);

/* Moves as given on the command line; `-` reads them from standard input. */
char *bw_read_moves (const char *given, const BwArguments *arguments, GError **error);

/* Of --legend; `entries` may be NULL. */
gboolean bw_parse_legend (char *const *entries, BwLegend *legend, GError **error);
/* Adds it to the input's other files. A `side` of 0 is worked out. */
BwSkin *bw_input_open_skin (const BwInput *input, const char *path, int side, GError **error);

const BwFormat *bw_parse_format (const char *name, GError **error);
gboolean bw_check_encoding (const char *name, GError **error);
char *bw_list_format_names (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwInput, bw_input_free)
