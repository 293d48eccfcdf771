/* The table of level formats. Each format is one BwFormat, which says how to recognise, read and
 * write its files and what they cannot hold. The file dialogs' filters and the command line's
 * choices are made from this table. */
#pragma once

#include "formats/loss.h"
#include "formats/reader.h"

typedef enum
{
  BW_STORAGE_BINARY,
  BW_STORAGE_TEXT, /* in an encoding of the user's choice */
  BW_STORAGE_XML,
} BwStorage;

/* The score that a format gives to a file with a signature that no other format has. */
enum
{
  BW_CERTAIN = 1 << 28
};

typedef struct
{
  /* As `--to` takes it. */
  const char *name;
  const char *label; /* untranslated; show bw_format_label() */
  /* Without the dot. The first is the usual one, and NULL ends the list. */
  const char *extensions[3];
  BwStorage storage;
  /* The encoding of files that are not Unicode; NULL if the format prescribes none. */
  const char *legacy_encoding;

  /* Returns a score for how much the content looks like this format: 0 for not at all, up to
   * BW_CERTAIN. The format with the highest score reads the file. */
  int (*recognise) (const BwReader *reader);
  /* Returns a new collection, which may be empty, or NULL with an error that names the file. */
  BwCollection *(*read) (BwReader *reader, GError **error);
  /* Appends the file to `out`, in UTF-8 if it is text, and skips levels of other kinds. `progress`
   * may be NULL. */
  gboolean (*write) (const BwCollection *collection, GString *out, BwProgress *progress,
                     GError **error);

  const BwKind *const *kinds; /* the kinds of level that it holds; ends with NULL */
  gboolean needs_walls;       /* other programs read only boards that walls enclose */
  /* What every file of this format loses, if the collection has it. */
  BwLoss cannot_hold;
  /* These find losses that depend on the content, such as a name that is too long: the first in the
   * collection's own fields, the second in one level. Either may be NULL. */
  BwLoss (*find_losses) (const BwCollection *collection);
  BwLoss (*find_level_losses) (const BwLevel *level);
} BwFormat;

#define BW_KINDS(...) ((const BwKind *const[]){ __VA_ARGS__, NULL })

extern const BwFormat bw_format_boxw, bw_format_bxa, bw_format_bxb, bw_format_sok, bw_format_xsb,
    bw_format_slc;

/* All formats, the project file first. NULL ends the list. */
extern const BwFormat *const bw_formats[];

/* These ignore letter case, and return NULL if no format matches. */
const BwFormat *bw_format_by_name (const char *name);
const BwFormat *bw_format_by_extension (const char *file_name);

/* Whether the format can store this kind of level. */
gboolean bw_format_holds (const BwFormat *format, const BwLevel *level);
/* Returns the format's translated name, which is static. */
const char *bw_format_label (const BwFormat *format);
/* Returns what would be lost by writing the collection in this format. */
BwLoss bw_format_losses (const BwFormat *format, const BwCollection *collection);
