/* Stamps: pieces that are kept in the settings, and the menu of them. */
#include <glib/gi18n.h>

#include "app/action-table.h"
#include "app/model/editor-selection.h"
#include "app/model/piece.h"
#include "app/settings.h"
#include "app/window-private.h"

enum
{
  MAX_STAMPS = 12
};

static void
keep_stamp (BwEditor *editor)
{
  g_autoptr (BwMap) piece = bw_editor_dup_piece (editor);

  if (!piece)
    {
      bw_editor_notice (editor, _("Select some cells first"));
      return;
    }

  g_autoptr (GVariant) old = g_settings_get_value (bw_settings (), "stamps");
  g_autoptr (GVariant) fresh = g_variant_ref_sink (bw_piece_pack (editor->level->kind, piece));
  GVariantBuilder stamps;

  if (g_variant_n_children (old) >= MAX_STAMPS)
    {
      bw_editor_notice (editor, _("There is no room for another stamp. Forget one first."));
      return;
    }
  g_variant_builder_init (&stamps, g_variant_get_type (old));
  for (gsize i = 0; i < g_variant_n_children (old); i++)
    {
      g_autoptr (GVariant) stamp = g_variant_get_child_value (old, i);

      if (!g_variant_equal (stamp, fresh))
        g_variant_builder_add_value (&stamps, stamp);
    }
  g_variant_builder_add_value (&stamps, fresh);
  g_settings_set_value (bw_settings (), "stamps", g_variant_builder_end (&stamps));
  bw_editor_notice (editor, _("Kept as a stamp"));
}

static void
on_forget (GSimpleAction *action, GVariant *index, gpointer window)
{
  g_autoptr (GVariant) old = g_settings_get_value (bw_settings (), "stamps");
  GVariantBuilder stamps;

  g_variant_builder_init (&stamps, g_variant_get_type (old));
  for (gsize i = 0; i < g_variant_n_children (old); i++)
    {
      g_autoptr (GVariant) stamp = g_variant_get_child_value (old, i);

      if (i != (gsize) g_variant_get_int32 (index))
        g_variant_builder_add_value (&stamps, stamp);
    }
  g_settings_set_value (bw_settings (), "stamps", g_variant_builder_end (&stamps));
}

static int
count_stamps (void)
{
  g_autoptr (GVariant) stamps = g_settings_get_value (bw_settings (), "stamps");

  return (int) g_variant_n_children (stamps);
}

/* NULL if there is no such stamp. */
static BwMap *
dup_stamp (int index, const BwKind **kind)
{
  g_autoptr (GVariant) stamps = g_settings_get_value (bw_settings (), "stamps");
  g_autoptr (GVariant) stamp = (gsize) index < g_variant_n_children (stamps)
                                   ? g_variant_get_child_value (stamps, index)
                                   : NULL;

  return stamp ? bw_piece_unpack (stamp, kind) : NULL;
}

static void
use_stamp (BwWindow *self, int index)
{
  const BwKind *kind = NULL;
  g_autoptr (BwMap) piece = dup_stamp (index, &kind);

  if (piece)
    bw_window_float (self, kind, piece);
  else
    bw_window_toast (self, _("Keep a selection as a stamp first"));
}

static void
on_use (GSimpleAction *action, GVariant *index, gpointer window)
{
  use_stamp (window, g_variant_get_int32 (index));
}

static void
use_newest (BwWindow *self)
{
  use_stamp (self, count_stamps () - 1);
}

static void
refill (GMenu *menu)
{
  g_autoptr (GMenu) forget = g_menu_new ();

  g_menu_remove_all (menu);
  for (int i = 0, count = count_stamps (); i < count; i++)
    {
      const BwKind *kind = NULL;
      g_autoptr (BwMap) piece = dup_stamp (i, &kind);

      if (!piece)
        continue;

      g_autofree char *label =
          g_strdup_printf (_("Stamp %d (%d × %d)"), i + 1, piece->width, piece->height);
      g_autofree char *using = g_strdup_printf ("win.stamp(%d)", i);
      g_autofree char *forgetting = g_strdup_printf ("win.forget-stamp(%d)", i);

      g_menu_append (menu, label, using);
      g_menu_append (forget, label, forgetting);
    }
  if (g_menu_model_get_n_items (G_MENU_MODEL (forget)) > 0)
    g_menu_append_section (menu, _("Forget a Stamp"), G_MENU_MODEL (forget));
}

void
bw_window_add_stamps (BwWindow *self)
{
  static const BwAction actions[] = {
    { "keep-stamp", BW_IN_DESIGN, keep_stamp, .keeps_floating = TRUE },
    { "newest-stamp", BW_IN_DESIGN, .on_window = use_newest },
  };
  static const GActionEntry with_values[] = {
    { "stamp", on_use, "i" },
    { "forget-stamp", on_forget, "i" },
  };

  bw_window_add_table (self, actions, G_N_ELEMENTS (actions));
  g_action_map_add_action_entries (G_ACTION_MAP (self), with_values, G_N_ELEMENTS (with_values),
                                   self);
  g_signal_connect_object (bw_settings (), "changed::stamps", G_CALLBACK (refill), self->stamp_menu,
                           G_CONNECT_SWAPPED);
  refill (self->stamp_menu);
}
