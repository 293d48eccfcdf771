/* Turns a collection into a file's bytes. */
#pragma once

#include "formats/format.h"

/* A sentence for each thing that an export leaves out, or that another program may trip over. */
GStrv bw_export_remarks (const BwCollection *collection, const BwFormat *format);

/* `encoding` is for text formats, and NULL means UTF-8. */
GBytes *bw_save_to_bytes (const BwCollection *collection, const BwFormat *format,
                          const char *encoding, BwProgress *progress, GError **error);
