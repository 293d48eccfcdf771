/* Turns a collection into the bytes of a file. replace-file.h puts them on disk. */
#pragma once

#include "formats/format.h"

/* Returns the bytes, which the caller owns. `encoding` applies to text formats, and NULL means
 * UTF-8. `progress` may be NULL. Fails if the format refuses a level or can hold none of them, if
 * the encoding lacks a character, or if the file would be too large to open again. */
GBytes *bw_save_to_bytes (const BwCollection *collection, const BwFormat *format,
                          const char *encoding, BwProgress *progress, GError **error);
