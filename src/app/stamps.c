#include "app/stamps.h"

#include "app/settings.h"
#include "editor/interactions/piece.h"

enum
{
  MAX_STAMPS = 12
};

static GPtrArray *
load (void)
{
  g_autoptr (GVariant) all = g_settings_get_value (bw_settings (), "stamps");
  GPtrArray *stamps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  for (gsize i = 0; i < g_variant_n_children (all); i++)
    g_ptr_array_add (stamps, g_variant_get_child_value (all, i));
  return stamps;
}

static void
store (const GPtrArray *stamps)
{
  g_settings_set_value (bw_settings (), "stamps",
                        g_variant_new_array (G_VARIANT_TYPE (BW_PIECE_TYPE),
                                             (GVariant *const *) stamps->pdata, stamps->len));
}

int
bw_stamps_count (void)
{
  g_autoptr (GPtrArray) stamps = load ();

  return (int) stamps->len;
}

BwLevel *
bw_stamps_dup (int index)
{
  g_autoptr (GPtrArray) stamps = load ();

  return (guint) index < stamps->len ? bw_piece_unpack (g_ptr_array_index (stamps, index)) : NULL;
}

gboolean
bw_stamps_keep (const BwKind *kind, const BwMap *piece)
{
  g_autoptr (GPtrArray) stamps = load ();
  g_autoptr (GVariant) fresh = g_variant_ref_sink (bw_piece_pack (kind, piece));
  guint same = 0;

  if (g_ptr_array_find_with_equal_func (stamps, fresh, g_variant_equal, &same))
    g_ptr_array_remove_index (stamps, same);
  if (stamps->len >= MAX_STAMPS)
    return FALSE;
  g_ptr_array_add (stamps, g_steal_pointer (&fresh));
  store (stamps);
  return TRUE;
}

void
bw_stamps_forget (int index)
{
  g_autoptr (GPtrArray) stamps = load ();

  if ((guint) index >= stamps->len)
    return;
  g_ptr_array_remove_index (stamps, index);
  store (stamps);
}
