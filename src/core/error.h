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
} BwError;

GQuark bw_error_quark (void);
