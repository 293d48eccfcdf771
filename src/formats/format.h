/* The table of level formats. Dialog filters and the command line follow from it. */
#pragma once

#include "formats/loss.h"
#include "formats/reader.h"

typedef enum
{
  BW_STORAGE_BINARY,
  BW_STORAGE_TEXT, /* in an encoding of the user's choice */
  BW_STORAGE_XML,
} BwStorage;

/* What a recogniser returns for a signature that no other format has. */
enum
{
  BW_CERTAIN = 1 << 28
};

typedef struct
{
  const char *name;
  const char *label; /* to translate */
  const char *extensions[3];
  BwStorage storage;
  const char *legacy_encoding; /* of its files that are not Unicode; NULL if it prescribes none */

  /* How much of the content looks like this format; 0 for nothing. */
  int (*recognise) (const BwReader *reader);
  BwCollection *(*read) (BwReader *reader, GError **error);
  gboolean (*write) (const BwCollection *collection, GString *out, BwProgress *progress,
                     GError **error);

  const BwKind *const *kinds; /* of the levels that it holds; ends with NULL */
  gboolean needs_walls;       /* other programs read only boards that walls enclose */
  BwLoss cannot_hold;
  /* Losses that only the format can tell, of the whole and of a level that it holds; may be NULL.
   */
  BwLoss (*find_losses) (const BwCollection *collection);
  BwLoss (*find_level_losses) (const BwLevel *level);
} BwFormat;

#define BW_KINDS(...) ((const BwKind *const[]){ __VA_ARGS__, NULL })

extern const BwFormat bw_format_boxw, bw_format_bxa, bw_format_bxb, bw_format_sok, bw_format_xsb,
    bw_format_slc;

/* Ends with NULL. The project file comes first. */
extern const BwFormat *const bw_formats[];

/* Both return NULL if there is none. */
const BwFormat *bw_format_by_name (const char *name);
const BwFormat *bw_format_by_extension (const char *file_name);

gboolean bw_format_holds (const BwFormat *format, const BwLevel *level);
const char *bw_format_label (const BwFormat *format);
BwLoss bw_format_losses (const BwFormat *format, const BwCollection *collection);
