#include "editor/commands/selection.h"

#include <glib/gi18n-lib.h>

#include "core/reshape.h"
#include "editor/interactions/floating.h"

static void
select_all (BwEditor *editor)
{
  bw_editor_set_tool (editor, &bw_tool_select);
  bw_editor_set_selection (editor, bw_map_bounds (bw_editor_level (editor)->map));
}

BwMap *
bw_selection_dup_piece (BwEditor *editor)
{
  if (bw_floating_of (editor))
    return bw_map_ref (bw_floating_piece (bw_floating_of (editor)));
  bw_editor_finish (editor);
  return bw_has_selection (editor)
             ? bw_map_reframe (bw_editor_level (editor)->map, bw_editor_selection (editor))
             : NULL;
}

static BwLevel *
replace_selection (BwChange *change, const BwMap *piece)
{
  BwRect place = bw_editor_selection (change->editor);
  BwPoint at = bw_piece_centre_on (place, piece);

  change->selection = bw_rect_move (bw_map_bounds (piece), at);
  return bw_level_with_piece (change->level, piece, at, place, &change->error);
}

static BwLevel *
empty_selection (BwChange *change)
{
  BwRect place = bw_editor_selection (change->editor);
  g_autoptr (BwMap) empty = place.width > 0 ? bw_map_new (place.width, place.height) : NULL;

  return empty ? replace_selection (change, empty) : NULL;
}

static BwLevel *
turn_selection (BwChange *change)
{
  g_autoptr (BwMap) piece = bw_selection_dup_piece (change->editor);
  g_autoptr (BwMap) turned = piece ? bw_map_turn (piece, change->value) : NULL;

  return turned ? replace_selection (change, turned) : NULL;
}

void
bw_selection_delete (BwEditor *editor)
{
  if (bw_floating_of (editor))
    bw_editor_cancel (editor);
  else
    bw_editor_commit (editor, (BwChange){ _ ("Delete Selection"), empty_selection });
}

static BwLevel *
turn_level (BwChange *change)
{
  return bw_level_turn (change->level, change->value);
}

/* Turns the floating piece, or else the selected cells, or else the whole level. */
static void
turn (BwEditor *editor, guint how)
{
  gboolean flips = how >= BW_FLIP_HORIZONTAL;

  if (bw_floating_of (editor))
    bw_floating_turn (bw_floating_of (editor), how);
  else if (bw_has_selection (editor))
    bw_editor_commit (editor, (BwChange){ flips ? _ ("Flip Selection") : _ ("Rotate Selection"),
                                          turn_selection, .value = how });
  else
    bw_editor_commit (editor,
                      (BwChange){ flips ? _ ("Flip") : _ ("Rotate"), turn_level, .value = how });
}

const BwAction bw_selection_actions[] = {
  { "select-all", bw_is_designing, select_all },
  { "delete-selection", bw_has_selection, bw_selection_delete },
  { "rotate-clockwise", bw_is_designing, NULL, turn, BW_TURN_CLOCKWISE },
  { "rotate-anticlockwise", bw_is_designing, NULL, turn, BW_TURN_ANTICLOCKWISE },
  { "flip-horizontal", bw_is_designing, NULL, turn, BW_FLIP_HORIZONTAL },
  { "flip-vertical", bw_is_designing, NULL, turn, BW_FLIP_VERTICAL },
  { NULL },
};
