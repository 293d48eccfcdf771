#include "app/action-table.h"

#include "app/model/editor-selection.h"
#include "app/window-private.h"

static const char entry_key[] = "bw-action";

GSimpleAction *
bw_window_action (BwWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
on_activate (GObject *action, GVariant *parameter, BwWindow *self)
{
  const BwAction *entry = g_object_get_data (action, entry_key);

  if (!entry->keeps_floating)
    bw_editor_drop (self->editor);
  if (entry->on_editor)
    entry->on_editor (self->editor);
  else
    entry->on_window (self);
}

static void
follow_mode (BwEditor *editor, BwChange changes, GSimpleAction *action)
{
  if (!(changes & BW_CHANGE_MODE))
    return;

  const BwAction *entry = g_object_get_data (G_OBJECT (action), entry_key);

  g_simple_action_set_enabled (action,
                               entry->when == (editor->play ? BW_IN_PLAYTEST : BW_IN_DESIGN));
}

void
bw_window_add_table (BwWindow *self, const BwAction *actions, gsize count)
{
  for (gsize i = 0; i < count; i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (actions[i].name, NULL);

      g_object_set_data (G_OBJECT (action), entry_key, (gpointer) &actions[i]);
      g_signal_connect (action, "activate", G_CALLBACK (on_activate), self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
      if (actions[i].when == BW_ALWAYS)
        continue;
      g_signal_connect_object (self->editor, "changed", G_CALLBACK (follow_mode), action, 0);
      follow_mode (self->editor, BW_CHANGE_MODE, action);
    }
}
