#include "app/model/piece.h"

GVariant *
bw_piece_pack (const BwKind *kind, const BwMap *piece)
{
  return g_variant_new (
      "(si@ay)", kind->name, piece->width,
      g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, piece->cells, bw_map_area (piece), 1));
}

BwMap *
bw_piece_unpack (GVariant *packed, const BwKind **kind)
{
  const char *name = NULL;
  int width = 0;
  gsize count = 0;
  g_autoptr (GVariant) bytes = NULL;

  g_variant_get (packed, "(&si@ay)", &name, &width, &bytes);

  const guint8 *cells = g_variant_get_fixed_array (bytes, &count, 1);

  *kind = bw_kind_by_name (name);
  if (!*kind || width < 1 || count % width != 0
      || !bw_map_size_is_valid (width, (gint64) count / width))
    return NULL;

  BwMap *piece = bw_map_new (width, (int) count / width);

  for (gsize i = 0; i < count; i++)
    piece->cells[i] = cells[i];
  return piece;
}
