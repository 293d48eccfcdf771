/* Turns a collection into a file's bytes. */
#pragma once

#include "formats/format.h"

/* `encoding` is for text formats, and NULL means UTF-8. */
GBytes *bw_save_to_bytes (const BwCollection *collection, const BwFormat *format,
                          const char *encoding, BwProgress *progress, GError **error);
