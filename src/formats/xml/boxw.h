/* .boxw, the project file: what its reader and its writer share. data/boxw.rng is its schema. */
#pragma once

#include "formats/format.h"

enum
{
  BW_BOXW_VERSION = 1
};

/* The marks in a row's `locks`, one for each cell. */
enum
{
  BW_BOXW_FREE = '-',
  BW_BOXW_LOCKED = 'L'
};

/* The name of the element for each BwText. */
extern const char *const bw_boxw_text_elements[BW_N_TEXTS];

/* The `read`, `write` and `recognise` functions of bw_format_boxw. */
BwCollection *bw_boxw_read (BwReader *reader, GError **error);
gboolean bw_boxw_write (const BwCollection *collection, GString *out, BwProgress *progress,
                        GError **error);
int bw_boxw_recognise (const BwReader *reader);
