#pragma once

#include <glib.h>

#define BW_ERROR (bw_error_quark ())

typedef enum
{
  BW_ERROR_REFUSED, /* an operation that the rules do not allow */
  BW_ERROR_DAMAGED,
  BW_ERROR_LIMIT,
  BW_ERROR_VERSION,
  BW_ERROR_NO_LEVEL,
  BW_ERROR_ENCODING,
  BW_ERROR_CANNOT_HOLD,
  BW_ERROR_FOREIGN, /* a picture, or levels in an unknown alphabet: both are for Import */
  BW_ERROR_OTHER_GAME,
} BwError;

GQuark bw_error_quark (void);
