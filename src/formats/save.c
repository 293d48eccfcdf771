#include "formats/save.h"

#include "formats/encoding.h"

GBytes *bw_save_to_bytes (const BwCollection *collection, const BwFormat *format, const char *encoding, BwProgress *progress, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);

  if (!format->write (collection, out, progress, error))
    return NULL;

  g_autoptr (GBytes) bytes = encoding && format->storage == BW_STORAGE_TEXT ? bw_text_encode (out, encoding, error) : g_string_free_to_bytes (g_steal_pointer (&out));

  /* A file past the limit could not be opened again. */
  if (!bytes || !bw_budget_spend (&(BwBudget){ 0 }, 0, g_bytes_get_size (bytes), error))
    return NULL;
  return g_steal_pointer (&bytes);
}
