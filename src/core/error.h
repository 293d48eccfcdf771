/* Boxwright's GError domain. Each message is translated, and is written for the user. */
#pragma once

#include <glib.h>

#define BW_ERROR (bw_error_quark ())

typedef enum
{
  BW_ERROR_REFUSED,     /* the rules do not allow the operation */
  BW_ERROR_DAMAGED,     /* a file breaks the rules of its format */
  BW_ERROR_LIMIT,       /* something is too large, such as a map or a collection */
  BW_ERROR_VERSION,     /* a file has a version or a variant of its format that is not read */
  BW_ERROR_NO_LEVEL,    /* no level was found in a file */
  BW_ERROR_ENCODING,    /* text cannot be converted from or to an encoding */
  BW_ERROR_CANNOT_HOLD, /* the chosen format cannot store these levels */
  BW_ERROR_FOREIGN,     /* only Import can read it: a picture, or levels in unknown symbols */
  BW_ERROR_OTHER_GAME,  /* a file holds levels for a game with other rules */
} BwError;

GQuark bw_error_quark (void);
/* Sets a BW_ERROR, and returns FALSE. */
gboolean bw_fail (GError **error, BwError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
