/* The Sokoban community's text format. .sok and .xsb share one reader, and differ only in how
 * titles are written. These are the `read` and `write` functions of their BwFormat. */
#pragma once

#include "formats/format.h"

BwCollection *bw_sok_read (BwReader *reader, GError **error);
gboolean bw_sok_write (const BwCollection *collection, GString *out, BwProgress *progress,
                       GError **error);
gboolean bw_xsb_write (const BwCollection *collection, GString *out, BwProgress *progress,
                       GError **error);
