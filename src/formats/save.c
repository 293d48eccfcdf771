#include "formats/save.h"

#include <glib/gi18n-lib.h>

#include "formats/text/encoding.h"

static gboolean
check_any_level (const BwCollection *collection, const BwFormat *format, GError **error)
{
  for (guint i = 0; i < bw_collection_size (collection); i++)
    if (bw_format_holds (format, bw_collection_get (collection, i)))
      return TRUE;
  return bw_fail (error, BW_ERROR_CANNOT_HOLD,
                  _ ("A .%s file cannot hold merge boards, and there is no other level"),
                  format->name);
}

GBytes *
bw_save_to_bytes (const BwCollection *collection, const BwFormat *format, const char *encoding,
                  BwProgress *progress, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);

  if (!check_any_level (collection, format, error)
      || !format->write (collection, out, progress, error))
    return NULL;

  g_autoptr (GBytes) bytes = encoding && format->storage == BW_STORAGE_TEXT
                                 ? bw_text_encode (out, encoding, error)
                                 : g_string_free_to_bytes (g_steal_pointer (&out));

  /* A file past the limit could not be opened again. */
  if (!bytes || !bw_budget_spend (&(BwReadBudget){ 0 }, 0, g_bytes_get_size (bytes), error))
    return NULL;
  return g_steal_pointer (&bytes);
}
