/* The community's text format. .sok and .xsb differ only in how they write titles. */
#pragma once

#include "formats/format.h"

BwCollection *bw_sok_read (BwReader *reader, GError **error);
gboolean bw_sok_write (const BwCollection *collection, GString *out, BwProgress *progress,
                       GError **error);
gboolean bw_xsb_write (const BwCollection *collection, GString *out, BwProgress *progress,
                       GError **error);
