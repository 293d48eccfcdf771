#include "app/levels/level-picks.h"

#include "app/look.h"

enum
{
  ROWS_A_TURN = 24,
  ROWS_WITH_WIDGETS = 400
};

struct _BwLevelPicks
{
  BwRowCount parent;
  BwEditor *editor;
  guint source;
};

static BwLevelSelection *
levels_of (gpointer self)
{
  return bw_editor_levels (BW_LEVEL_PICKS (self)->editor);
}

static guint
count_shown (gpointer self)
{
  return bw_level_selection_count (levels_of (self));
}

static gboolean
is_selected (GtkSelectionModel *model, guint row)
{
  return row < count_shown (model)
         && bw_level_selection_is_picked (levels_of (model),
                                          bw_level_selection_index (levels_of (model), row));
}

/* The current level stays picked where none would be. */
static gboolean
set_selection (GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
  BwEditor *editor = BW_LEVEL_PICKS (model)->editor;
  BwLevelSelection *levels = bw_editor_levels (editor);
  g_autoptr (GArray) indices = bw_indices_new (0, 0);

  for (guint index = 0; index < bw_collection_size (bw_editor_collection (editor)); index++)
    {
      guint row = bw_level_selection_row (levels, index);

      if (bw_level_selection_is_shown (levels, index)
          && (gtk_bitset_contains (mask, row) ? gtk_bitset_contains (selected, row)
                                              : bw_level_selection_is_picked (levels, index)))
        g_array_append_val (indices, index);
    }
  bw_editor_pick_levels (editor, indices, bw_editor_index (editor));
  return TRUE;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = is_selected;
  iface->set_selection = set_selection;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (BwLevelPicks, bw_level_picks, BW_TYPE_ROW_COUNT,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                      selection_model_init))

/* Moves the number of rows a step towards the editor's. Making or dropping all of a view's widgets
 * at once would stall the window. */
static gboolean
catch_up (gpointer data)
{
  BwLevelPicks *self = data;
  guint old = g_list_model_get_n_items (data);
  guint goal = count_shown (self);
  guint rows = goal <= old ? MAX (goal, MIN (ROWS_WITH_WIDGETS, old - MIN (old, ROWS_A_TURN)))
               : old >= ROWS_WITH_WIDGETS ? goal
                                          : MIN (goal, old + ROWS_A_TURN);

  bw_row_count_set (data, rows, MIN (old, rows));
  if (rows == goal)
    g_clear_handle_id (&self->source, g_source_remove);
  return G_SOURCE_CONTINUE;
}

/* Before many rows go, the view gets a turn to scroll away from them. */
static void
on_count_changed (BwLevelPicks *self)
{
  if (!self->source)
    self->source = g_idle_add (catch_up, self);
  if (count_shown (self) + ROWS_A_TURN >= g_list_model_get_n_items (G_LIST_MODEL (self)))
    catch_up (self);
}

GtkSelectionModel *
bw_level_picks_new (BwEditor *editor)
{
  BwLevelPicks *self = g_object_new (BW_TYPE_LEVEL_PICKS, NULL);

  self->editor = g_object_ref (editor);
  bw_row_count_set (BW_ROW_COUNT (self), count_shown (self), 0);
  bw_follow (bw_editor_levels (editor), "count-changed", on_count_changed, self);
  return GTK_SELECTION_MODEL (self);
}

static void
finalize (GObject *object)
{
  g_clear_handle_id (&BW_LEVEL_PICKS (object)->source, g_source_remove);
  g_object_unref (BW_LEVEL_PICKS (object)->editor);
  G_OBJECT_CLASS (bw_level_picks_parent_class)->finalize (object);
}

static void
bw_level_picks_class_init (BwLevelPicksClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
bw_level_picks_init (BwLevelPicks *self)
{
}
