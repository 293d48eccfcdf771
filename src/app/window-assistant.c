/* The actions of the assistant, and its place in the window. */
#include <glib/gi18n.h>

#include "app/action-table.h"
#include "app/model/overlay.h"
#include "app/model/proposals.h"
#include "app/panels/panel.h"
#include "app/window-private.h"

static void
show_assistant (BwWindow *self)
{
  bw_window_show_page (self, "assistant");
}

static void
ask (BwWindow *self, BwSuggestion suggestion)
{
  if (bw_proposals_ask (self->editor->proposals, suggestion))
    show_assistant (self);
}

static void
make_harder (BwWindow *self)
{
  ask (self, BW_SUGGEST_HARDER);
}

static void
find_farthest_start (BwWindow *self)
{
  ask (self, BW_SUGGEST_FARTHEST);
}

static void
repair (BwWindow *self)
{
  ask (self, BW_SUGGEST_REPAIR);
}

static void
tighten (BwWindow *self)
{
  ask (self, BW_SUGGEST_TIGHTER);
}

static void
preview_next (BwEditor *editor)
{
  bw_proposals_preview_next (editor->proposals);
}

static void
end_preview (BwEditor *editor)
{
  bw_proposals_end_preview (editor->proposals);
}

static void
apply_variant (BwEditor *editor)
{
  bw_proposals_apply (editor->proposals);
}

static void
toggle_lock (BwEditor *editor)
{
  bw_proposals_toggle_lock (editor->proposals);
}

static void
unlock_all (BwEditor *editor)
{
  bw_proposals_unlock_all (editor->proposals);
}

static void
hide_overlay (BwEditor *editor)
{
  bw_overlay_set_mode (editor->overlay, BW_OVERLAY_NONE);
}

static void
on_overlay (GSimpleAction *action, GVariant *shows, gpointer window)
{
  BwOverlayMode mode =
      action == bw_window_action (window, "what-if") ? BW_OVERLAY_WHAT_IF : BW_OVERLAY_USAGE;

  bw_overlay_set_mode (BW_WINDOW (window)->editor->overlay,
                       g_variant_get_boolean (shows) ? mode : BW_OVERLAY_NONE);
}

static void
on_preview (GSimpleAction *action, GVariant *index, gpointer window)
{
  bw_proposals_preview (BW_WINDOW (window)->editor->proposals, (guint) g_variant_get_int32 (index));
}

static gboolean
can_assist (const BwEditor *editor)
{
  return !editor->play && editor->level->kind->needs_solver;
}

static void
follow_editor (BwWindow *self, BwChange changes)
{
  static const char *const plain[] = { "what-if", "routes",  "make-harder", "farthest-start",
                                       "repair",  "tighten", "lock",        "preview-variant" };
  const BwEditor *editor = self->editor;
  const BwProposals *proposals = editor->proposals;
  BwOverlayMode mode = editor->overlay->mode;

  if (!(changes & (BW_CHANGE_ASSISTANT | BW_CHANGE_MODE | BW_CHANGE_SWITCH)))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (plain); i++)
    g_simple_action_set_enabled (bw_window_action (self, plain[i]), can_assist (editor));
  g_simple_action_set_enabled (bw_window_action (self, "unlock-all"),
                               can_assist (editor)
                                   && bw_locks_any (proposals->locks, editor->level));
  g_simple_action_set_enabled (bw_window_action (self, "apply-variant"),
                               proposals->preview != NULL);
  g_simple_action_set_state (bw_window_action (self, "what-if"),
                             g_variant_new_boolean (mode == BW_OVERLAY_WHAT_IF));
  g_simple_action_set_state (bw_window_action (self, "routes"),
                             g_variant_new_boolean (mode == BW_OVERLAY_USAGE));
}

static void
show_bar (GtkWidget *bar, BwEditor *editor)
{
  gtk_widget_set_visible (
      bar, can_assist (editor)
               && (editor->overlay->mode != BW_OVERLAY_NONE || editor->proposals->preview));
}

void
bw_window_add_assistant (BwWindow *self)
{
  static const BwAction actions[] = {
    { "show-assistant", .on_window = show_assistant, .keeps_floating = TRUE },
    { "make-harder", .on_window = make_harder },
    { "farthest-start", .on_window = find_farthest_start },
    { "repair", .on_window = repair },
    { "tighten", .on_window = tighten },
    { "next-variant", BW_IN_DESIGN, preview_next, .keeps_floating = TRUE },
    { "end-preview", BW_ALWAYS, end_preview, .keeps_floating = TRUE },
    { "apply-variant", BW_ALWAYS, apply_variant, .keeps_floating = TRUE },
    { "lock", BW_ALWAYS, toggle_lock },
    { "unlock-all", BW_ALWAYS, unlock_all },
    { "hide-overlay", BW_ALWAYS, hide_overlay, .keeps_floating = TRUE },
  };
  static const GActionEntry with_values[] = {
    { "what-if", NULL, NULL, "false", on_overlay },
    { "routes", NULL, NULL, "false", on_overlay },
    { "preview-variant", on_preview, "i" },
  };
  GtkWidget *bar = bw_panel_defer (self->editor, bw_assistant_bar_new);
  GtkWidget *status_bar = gtk_widget_get_last_child (GTK_WIDGET (self->middle));

  bw_panel_follow (bar, self->editor, BW_CHANGE_ASSISTANT | BW_CHANGE_MODE | BW_CHANGE_SWITCH,
                   show_bar);
  gtk_box_insert_child_after (self->middle, bar, gtk_widget_get_prev_sibling (status_bar));
  gtk_stack_add_titled (self->pages, bw_panel_defer (self->editor, bw_assistant_panel_new),
                        "assistant", _("Assistant"));
  bw_window_add_table (self, actions, G_N_ELEMENTS (actions));
  g_action_map_add_action_entries (G_ACTION_MAP (self), with_values, G_N_ELEMENTS (with_values),
                                   self);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (follow_editor), self,
                           G_CONNECT_SWAPPED);
  follow_editor (self, BW_CHANGE_ALL);
}
