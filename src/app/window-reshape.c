/* The actions that change a whole level. */
#include "app/action-table.h"
#include "app/model/editor-reshape.h"
#include "app/window-private.h"

static void
insert_row (BwEditor *editor)
{
  bw_editor_insert_line (editor, BW_ROW);
}

static void
insert_column (BwEditor *editor)
{
  bw_editor_insert_line (editor, BW_COLUMN);
}

static void
delete_row (BwEditor *editor)
{
  bw_editor_delete_line (editor, BW_ROW);
}

static void
delete_column (BwEditor *editor)
{
  bw_editor_delete_line (editor, BW_COLUMN);
}

static void
enclose (BwEditor *editor)
{
  bw_editor_tidy (editor, BW_TIDY_ENCLOSE);
}

static void
remove_needless_walls (BwEditor *editor)
{
  bw_editor_tidy (editor, BW_TIDY_WALLS);
}

static void
fill_outside (BwEditor *editor)
{
  bw_editor_tidy (editor, BW_TIDY_OUTSIDE);
}

static void
swap_boxes_and_slots (BwEditor *editor)
{
  bw_editor_tidy (editor, BW_TIDY_SWAP);
}

void
bw_window_add_reshape_actions (BwWindow *self)
{
  static const BwAction actions[] = {
    { "insert-row", BW_IN_DESIGN, insert_row },
    { "insert-column", BW_IN_DESIGN, insert_column },
    { "delete-row", BW_IN_DESIGN, delete_row },
    { "delete-column", BW_IN_DESIGN, delete_column },
    { "enclose", BW_IN_DESIGN, enclose },
    { "remove-needless-walls", BW_IN_DESIGN, remove_needless_walls },
    { "fill-outside", BW_IN_DESIGN, fill_outside },
    { "swap-boxes-and-slots", BW_IN_DESIGN, swap_boxes_and_slots },
  };

  bw_window_add_table (self, actions, G_N_ELEMENTS (actions));
}
