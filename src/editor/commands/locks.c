#include "editor/commands/locks.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "editor/commands/level-edits.h"
#include "editor/interactions/floating.h"

static BwLevel *
set_locks (BwChange *change)
{
  change->selection = bw_editor_selection (change->editor);
  return bw_level_with_locks (change->level, change->data);
}

void
bw_editor_toggle_lock (BwEditor *self)
{
  bw_editor_finish (self);

  g_autoptr (BwMap) locks = bw_level_dup_locks (bw_editor_level (self));
  BwPoint at = bw_editor_cell_at_hand (self);
  BwRect cells = bw_rect_overlap (bw_editor_has_selection (self) ? bw_editor_selection (self)
                                                                 : (BwRect){ at.x, at.y, 1, 1 },
                                  bw_map_bounds (locks));
  gboolean is_locking = FALSE;

  for (int y = cells.y; y < cells.y + cells.height; y++)
    is_locking |= memchr (bw_map_row (locks, y) + cells.x, 0, cells.width) != NULL;
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      bw_map_set (locks, (BwPoint){ x, y }, (guint8) is_locking);
  bw_editor_commit (self, (BwChange){ is_locking ? _ ("Lock Cells") : _ ("Unlock Cells"), set_locks,
                                      .data = locks });
}

void
bw_editor_unlock_all (BwEditor *self)
{
  bw_editor_commit (self, (BwChange){ _ ("Unlock All"), set_locks });
}
