#include "core/error.h"

G_DEFINE_QUARK (BwError, bw_error)

gboolean
bw_fail (GError **error, BwError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (BW_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}
