#include "editor/actions.h"

#include <glib/gi18n-lib.h>

#include "assist/hooks.h"
#include "document/saving.h"
#include "editor/commands/collection-edits.h"
#include "editor/commands/keep-all.h"
#include "editor/commands/level-edits.h"
#include "editor/commands/locks.h"
#include "editor/commands/opening.h"
#include "editor/commands/solving.h"
#include "editor/input.h"
#include "editor/interactions/floating.h"
#include "editor/interactions/playtest.h"
#include "editor/interactions/preview.h"

/* It has one of the two functions. `run_with` gets the parameter, if it has one, and else `value`.
 */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding): rare fields come last */
{
  const char *name;
  BwEditorTest is_enabled; /* NULL for always */
  void (*run) (BwEditor *editor);
  void (*run_with) (BwEditor *editor, guint value);
  guint value;
  const char *type;                      /* of the parameter or the state: "i", "s" or "b" */
  guint (*state) (BwEditor *editor);     /* of type "b", it is whether this gives `value` */
  const char *(*choice) (guint ordinal); /* for type "s"; NULL past the last */
} Entry;

/* An action that follows the editor. */
typedef struct
{
  GSimpleAction *action;
  BwEditorTest is_enabled;
  const Entry *entry; /* if it has a state */
  guint state;
} Follower;

enum
{
  BACK,
  FORWARD
};

gboolean
bw_editor_is_designing (BwEditor *self)
{
  return bw_editor_play (self) == NULL;
}

gboolean
bw_editor_can_change_picked (BwEditor *self)
{
  return bw_editor_is_designing (self) && bw_editor_picked (self)->len > 0;
}

static gboolean
is_playing (BwEditor *self)
{
  return bw_editor_play (self) != NULL;
}

static gboolean
can_reverse (BwEditor *self)
{
  return bw_editor_level (self)->kind->play_reverse != NULL;
}

static gboolean
has_searches (BwEditor *self)
{
  return bw_search_hooks (bw_editor_level (self)) != NULL;
}

static gboolean
can_assist (BwEditor *self)
{
  return bw_editor_is_designing (self) && has_searches (self);
}

static gboolean
can_repair (BwEditor *self)
{
  return can_assist (self) && !bw_map_is_bare (bw_editor_level (self)->map);
}

static gboolean
can_go_longer (BwEditor *self)
{
  return can_assist (self) && bw_variants_can_go_longer (&bw_editor_results (self)->variants);
}

static gboolean
has_locks (BwEditor *self)
{
  return can_assist (self) && bw_editor_level (self)->locks;
}

static gboolean
can_solve_all (BwEditor *self)
{
  return !bw_editor_results (self)->all.search.task;
}

static void
save (BwEditor *self, guint asks)
{
  (asks ? bw_document_save_as : bw_document_save) (bw_editor_document (self));
}

/* Through the levels that the filter shows. */
static void
step_level (BwEditor *self, guint way)
{
  BwLevelSelection *levels = bw_editor_levels (self);
  guint rows = g_list_model_get_n_items (G_LIST_MODEL (levels));
  guint row = bw_level_selection_row (levels, bw_editor_index (self));

  row = way == FORWARD ? MIN (row + 1, rows - 1) : MAX (row, 1) - 1;
  if (rows > 0)
    bw_editor_go_to (self, bw_level_selection_index (levels, row));
}

static void
select_all_levels (BwEditor *self)
{
  BwLevelSelection *levels = bw_editor_levels (self);
  g_autoptr (GArray) shown = bw_indices_new (0, 0);

  for (guint index = 0; index < bw_collection_size (bw_editor_collection (self)); index++)
    if (bw_level_selection_is_shown (levels, index))
      g_array_append_val (shown, index);
  bw_editor_pick_levels (self, shown, bw_editor_index (self));
}

static void
move_levels (BwEditor *self, guint way)
{
  guint first = bw_indices_get (bw_editor_picked (self), 0);

  bw_editor_move_levels (self, way == FORWARD ? first + 1 : MAX (first, 1) - 1);
}

static void
add_level (BwEditor *self, guint kind)
{
  static const BwKind *const kinds[] = { &bw_box_kind, &bw_merge_kind };

  bw_editor_set_playing (self, FALSE);
  bw_editor_add_level (self, kinds[kind]);
}

static void
step_pen (BwEditor *self, guint way)
{
  bw_editor_take_pen (self, way == FORWARD ? bw_editor_pen (self) + 1 : bw_editor_pen (self) - 1);
}

static const char *
tool_name (guint ordinal)
{
  return bw_tools[ordinal] ? bw_tools[ordinal]->name : NULL;
}

static guint
get_tool (BwEditor *self)
{
  guint ordinal = 0;

  while (bw_tools[ordinal] != bw_editor_tool (self))
    ordinal++;
  return ordinal;
}

static void
set_tool (BwEditor *self, guint ordinal)
{
  bw_editor_set_tool (self, bw_tools[ordinal]);
}

static const char *
symmetry_name (guint ordinal)
{
  static const char *const names[BW_N_SYMMETRIES + 1] = {
    "none", "left-right", "top-bottom", "both", "half-turn", "quarter-turn",
  };

  return names[ordinal];
}

static void
next_symmetry (BwEditor *self)
{
  const char *labels[BW_N_SYMMETRIES] = { _ ("No Symmetry"),           _ ("Mirror Left and Right"),
                                          _ ("Mirror Top and Bottom"), _ ("Mirror Both Ways"),
                                          _ ("Turn by 180°"),          _ ("Turn by 90°") };

  bw_editor_set_symmetry (self, (bw_editor_symmetry (self) + 1) % BW_N_SYMMETRIES);
  /* The marks on the board do not tell the two turns apart at a glance. */
  bw_editor_notice (self, labels[bw_editor_symmetry (self)]);
}

static const char *
mode_name (guint ordinal)
{
  return (const char *[]){ "design", "playtest", NULL }[ordinal];
}

static guint
get_mode (BwEditor *self)
{
  return is_playing (self);
}

static void
set_mode (BwEditor *self, guint plays)
{
  bw_editor_set_playing (self, plays != 0);
}

static void
toggle_playtest (BwEditor *self)
{
  bw_editor_set_playing (self, !is_playing (self));
}

static guint
get_reverse (BwEditor *self)
{
  return bw_editor_is_reverse (self);
}

static void
set_reverse (BwEditor *self, guint reverse)
{
  bw_editor_set_reverse (self, reverse != 0);
}

static void
toggle_running (BwEditor *self)
{
  bw_editor_set_running (self, !bw_editor_is_running (self));
}

static void
step_move (BwEditor *self, guint way)
{
  guint position = bw_editor_play (self)->position;

  bw_editor_seek (self, way == FORWARD ? position + 1 : MAX (position, 1) - 1);
}

static void
step_push (BwEditor *self, guint way)
{
  bw_editor_seek (self, bw_play_find_push (bw_editor_play (self), way == FORWARD));
}

static void
set_searching (BwEditor *self, guint searches)
{
  (searches ? bw_analysis_search : bw_analysis_stop) (bw_editor_analysis (self));
}

static void
ask_hint (BwEditor *self)
{
  bw_editor_notice (self, bw_analysis_ask_hint (bw_editor_analysis (self)));
}

static void
show_verdict_cells (BwEditor *self)
{
  bw_editor_toggle_faults (self, NULL);
}

static guint
get_overlay (BwEditor *self)
{
  return bw_editor_results (self)->overlay.mode;
}

static void
set_overlay (BwEditor *self, guint mode)
{
  bw_analysis_set_overlay (bw_editor_analysis (self), mode);
}

/* It is asked for while the two solutions are compared in the playtest. */
static void
close_shortcut (BwEditor *self)
{
  if (!bw_variants_check (&bw_editor_results (self)->variants, BW_SUGGEST_SEALED))
    bw_editor_set_playing (self, FALSE);
  bw_editor_ask_variants (self, BW_SUGGEST_SEALED);
}

static guint
get_rank (BwEditor *self)
{
  return bw_editor_results (self)->variants.rank;
}

static void
set_rank (BwEditor *self, guint rank)
{
  bw_editor_end_preview (self);
  g_object_set (bw_editor_analysis (self), "rank", bw_rank_name (rank), NULL);
}

static void
estimate_difficulty (BwEditor *self)
{
  bw_analysis_rate (bw_editor_analysis (self), bw_document_read (bw_editor_document (self)), NULL,
                    NULL);
}

static const Entry entries[] = {
  { "open", NULL, bw_editor_choose_and_open },
  { "import", NULL, bw_editor_choose_and_import },
  { "save", NULL, NULL, save, FALSE },
  { "save-as", NULL, NULL, save, TRUE },
  { "undo", bw_editor_can_undo, bw_editor_undo },
  { "redo", bw_editor_can_redo, bw_editor_redo },

  { "previous-level", NULL, NULL, step_level, BACK },
  { "next-level", NULL, NULL, step_level, FORWARD },
  { "select-all-levels", NULL, select_all_levels },
  { "add-level", NULL, NULL, add_level, 0 },
  { "add-merge-board", NULL, NULL, add_level, 1 },
  { "keep-variant", bw_editor_is_designing, bw_editor_keep_variant },
  { "duplicate-level", bw_editor_can_change_picked, bw_editor_duplicate_levels },
  { "delete-level", bw_editor_can_change_picked, bw_editor_delete_levels },
  { "move-level-up", bw_editor_can_change_picked, NULL, move_levels, BACK },
  { "move-level-down", bw_editor_can_change_picked, NULL, move_levels, FORWARD },
  { "sort-by-size", bw_editor_is_designing, NULL, bw_editor_sort_levels, BW_SORT_SIZE },
  { "sort-by-boxes", bw_editor_is_designing, NULL, bw_editor_sort_levels, BW_SORT_BOXES },
  { "sort-by-solution", bw_editor_is_designing, NULL, bw_editor_sort_levels, BW_SORT_SOLUTION },
  { "sort-by-difficulty", bw_editor_is_designing, bw_editor_sort_by_difficulty },
  { "estimate-difficulty", NULL, estimate_difficulty },

  { "pen", bw_editor_is_designing, NULL, bw_editor_take_pen, 0, "i", bw_editor_pen },
  { "previous-pen", bw_editor_is_designing, NULL, step_pen, BACK },
  { "next-pen", bw_editor_is_designing, NULL, step_pen, FORWARD },
  { "tool", bw_editor_is_designing, NULL, set_tool, 0, "s", get_tool, tool_name },
  { "symmetry", NULL, NULL, bw_editor_set_symmetry, 0, "s", bw_editor_symmetry, symmetry_name },
  { "next-symmetry", bw_editor_is_designing, next_symmetry },
  { "select-all", bw_editor_is_designing, bw_editor_select_all },
  { "delete-selection", bw_editor_has_selection, bw_editor_delete_selection },
  { "rotate-clockwise", bw_editor_is_designing, NULL, bw_editor_turn, BW_TURN_CLOCKWISE },
  { "rotate-anticlockwise", bw_editor_is_designing, NULL, bw_editor_turn, BW_TURN_ANTICLOCKWISE },
  { "flip-horizontal", bw_editor_is_designing, NULL, bw_editor_turn, BW_FLIP_HORIZONTAL },
  { "flip-vertical", bw_editor_is_designing, NULL, bw_editor_turn, BW_FLIP_VERTICAL },
  { "insert-row", bw_editor_is_designing, NULL, bw_editor_insert_row_or_column, BW_ROW },
  { "insert-column", bw_editor_is_designing, NULL, bw_editor_insert_row_or_column, BW_COLUMN },
  { "delete-row", bw_editor_is_designing, NULL, bw_editor_delete_row_or_column, BW_ROW },
  { "delete-column", bw_editor_is_designing, NULL, bw_editor_delete_row_or_column, BW_COLUMN },
  { "enclose", bw_editor_is_designing, NULL, bw_editor_tidy, BW_TIDY_ENCLOSE },
  { "remove-needless-walls", bw_editor_is_designing, NULL, bw_editor_tidy, BW_TIDY_WALLS },
  { "fill-outside", bw_editor_is_designing, NULL, bw_editor_tidy, BW_TIDY_OUTSIDE },
  { "swap-boxes-and-slots", bw_editor_is_designing, NULL, bw_editor_tidy, BW_TIDY_SWAP },
  { "trim", bw_editor_is_designing, bw_editor_trim },

  { "mode", NULL, NULL, set_mode, 0, "s", get_mode, mode_name },
  { "toggle-playtest", NULL, toggle_playtest },
  { "reverse", can_reverse, NULL, set_reverse, TRUE, "b", get_reverse },
  { "restart", is_playing, bw_editor_restart },
  { "run", is_playing, toggle_running },
  { "speed", NULL, NULL, bw_editor_set_speed, 0, "i", bw_editor_speed },
  { "previous-move", is_playing, NULL, step_move, BACK },
  { "next-move", is_playing, NULL, step_move, FORWARD },
  { "previous-push", is_playing, NULL, step_push, BACK },
  { "next-push", is_playing, NULL, step_push, FORWARD },
  { "last-move", is_playing, NULL, bw_editor_seek, G_MAXUINT },
  { "save-position", is_playing, bw_editor_save_position },
  { "edit-from-here", is_playing, bw_editor_edit_from_here },
  { "play-solution", NULL, NULL, bw_editor_play_solution, 0, "i" },
  { "delete-solution", NULL, NULL, bw_editor_remove_solution, 0, "i" },

  { "search", NULL, NULL, set_searching, TRUE },
  { "stop-search", NULL, NULL, set_searching, FALSE },
  { "watch-verdict", NULL, bw_editor_watch_verdict },
  { "keep-verdict", NULL, bw_editor_keep_verdict },
  { "show-verdict-cells", NULL, show_verdict_cells },
  { "compare-solutions", NULL, bw_editor_compare },
  { "compared", is_playing, NULL, bw_editor_set_branch, 0, "i", bw_editor_branch },
  { "go-to-fork", is_playing, bw_editor_go_to_fork },
  { "end-comparison", is_playing, bw_editor_end_comparison },
  { "hint", is_playing, ask_hint },
  { "back-to-winnable", is_playing, bw_editor_back_to_winnable },
  { "solve-all", can_solve_all, bw_editor_solve_all },
  { "keep-all-solutions", bw_editor_is_designing, bw_editor_keep_all_solutions },

  { "what-if", can_assist, NULL, set_overlay, BW_OVERLAY_WHAT_IF, "b", get_overlay },
  { "routes", can_assist, NULL, set_overlay, BW_OVERLAY_USAGE, "b", get_overlay },
  { "hide-overlay", NULL, NULL, set_overlay, BW_OVERLAY_NONE },
  { "make-harder", can_assist, NULL, bw_editor_ask_variants, BW_SUGGEST_HARDER },
  { "farthest-start", can_assist, NULL, bw_editor_ask_variants, BW_SUGGEST_FARTHEST },
  { "repair", can_repair, NULL, bw_editor_ask_variants, BW_SUGGEST_REPAIR },
  { "tighten", can_assist, NULL, bw_editor_ask_variants, BW_SUGGEST_TIGHTER },
  { "close-shortcut", has_searches, close_shortcut },
  { "search-variants-longer", can_go_longer, bw_editor_ask_variants_longer },
  { "rank-variants", NULL, NULL, set_rank, 0, "s", get_rank, bw_rank_name },
  { "preview-variant", can_assist, NULL, bw_editor_preview_variant, 0, "i" },
  { "next-variant", bw_editor_is_designing, bw_editor_preview_next_variant },
  { "end-preview", NULL, bw_editor_end_preview },
  { "apply-variant", bw_editor_is_previewing, bw_editor_apply_variant },
  { "lock", can_assist, bw_editor_toggle_lock },
  { "unlock-all", has_locks, bw_editor_unlock_all },
};

static const char followers_key[] = "bw-followers";
static const char entry_key[] = "bw-entry";

static GVariant *
to_variant (const Entry *entry, guint value)
{
  if (entry->choice)
    return g_variant_new_string (entry->choice (value));
  return *entry->type == 'b' ? g_variant_new_boolean (value == entry->value)
                             : g_variant_new_int32 ((gint32) value);
}

/* For an activation, and for a change of state. */
static void
on_action (GSimpleAction *action, GVariant *parameter, BwEditor *self)
{
  const Entry *entry = g_object_get_data (G_OBJECT (action), entry_key);
  guint value = entry->choice ? 0 : entry->value;

  while (entry->choice && entry->choice (value)
         && !g_str_equal (entry->choice (value), g_variant_get_string (parameter, NULL)))
    value++;
  if (parameter && !entry->choice)
    value = *entry->type == 'b' ? value * g_variant_get_boolean (parameter)
                                : (guint) g_variant_get_int32 (parameter);
  if (!g_action_get_enabled (G_ACTION (action)) || (entry->choice && !entry->choice (value)))
    return;
  if (entry->run)
    entry->run (self);
  else
    entry->run_with (self, value);
}

static void
refresh (BwEditor *self)
{
  const GArray *followers = g_object_get_data (G_OBJECT (self), followers_key);

  for (guint i = 0; i < followers->len; i++)
    {
      Follower *follower = &g_array_index (followers, Follower, i);

      if (follower->is_enabled)
        g_simple_action_set_enabled (follower->action, follower->is_enabled (self));
      if (follower->entry && follower->state != follower->entry->state (self))
        {
          follower->state = follower->entry->state (self);
          g_simple_action_set_state (follower->action,
                                     to_variant (follower->entry, follower->state));
        }
    }
}

static void
clear_follower (gpointer follower)
{
  g_object_unref (((Follower *) follower)->action);
}

static void
add_follower (BwEditor *self, Follower follower)
{
  GArray *followers = g_object_get_data (G_OBJECT (self), followers_key);

  if (!followers)
    {
      followers = g_array_new (FALSE, FALSE, sizeof (Follower));
      g_array_set_clear_func (followers, clear_follower);
      g_object_set_data_full (G_OBJECT (self), followers_key, followers,
                              (GDestroyNotify) g_array_unref);
      g_signal_connect (self, "notify", G_CALLBACK (refresh), NULL);
      g_object_connect (bw_editor_analysis (self), "swapped-object-signal::overlay", refresh, self,
                        "swapped-object-signal::variants", refresh, self,
                        "swapped-object-signal::findings", refresh, self, NULL);
    }
  g_simple_action_set_enabled (g_object_ref (follower.action),
                               !follower.is_enabled || follower.is_enabled (self));
  g_array_append_val (followers, follower);
}

void
bw_editor_guard_action (BwEditor *self, GSimpleAction *action, BwEditorTest test)
{
  add_follower (self, (Follower){ action, test });
}

void
bw_editor_add_actions (BwEditor *self, GActionMap *map)
{
  for (const Entry *entry = entries; entry < entries + G_N_ELEMENTS (entries); entry++)
    {
      const GVariantType *type =
          entry->type && *entry->type != 'b' ? G_VARIANT_TYPE (entry->type) : NULL;
      guint state = entry->state ? entry->state (self) : 0;
      g_autoptr (GSimpleAction) action =
          entry->state ? g_simple_action_new_stateful (entry->name, type, to_variant (entry, state))
                       : g_simple_action_new (entry->name, type);

      g_object_set_data (G_OBJECT (action), entry_key, (gpointer) entry);
      g_signal_connect_object (action, entry->state ? "change-state" : "activate",
                               G_CALLBACK (on_action), self, 0);
      add_follower (self,
                    (Follower){ action, entry->is_enabled, entry->state ? entry : NULL, state });
      g_action_map_add_action (map, G_ACTION (action));
    }
}
