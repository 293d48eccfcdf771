/* Which of a collection's levels are shown, in what order, and which are picked and current. What
 * is hidden is never picked.
 *
 * It is a GListModel of BwLevelItem, with a row for each level that is shown. It emits "flush" just
 * before a query comes into force, and "queried" just after. */
#pragma once

#include <gio/gio.h>

#include "editor/levels/level-finder.h"

#define BW_TYPE_LEVEL_SELECTION (bw_level_selection_get_type ())
G_DECLARE_FINAL_TYPE (BwLevelSelection, bw_level_selection, BW, LEVEL_SELECTION, GObject)

/* It stands for a row, whichever level is in that, so an edit needs no change to the model. It is
 * of use for as long as the selection lives. */
#define BW_TYPE_LEVEL_ITEM (bw_level_item_get_type ())
G_DECLARE_FINAL_TYPE (BwLevelItem, bw_level_item, BW, LEVEL_ITEM, GObject)

BwLevelItem *bw_level_item_new (BwLevelSelection *selection, guint row);
/* NULL if its row has gone. */
const BwLevel *bw_level_item_get (BwLevelItem *self, guint *index);

BwLevelSelection *bw_level_selection_new (BwAnalysis *analysis);

/* The last query that was set, which may not be in force yet. */
const BwLevelQuery *bw_level_selection_query (BwLevelSelection *self);
/* In a small collection the query is in force at once. In a large one it takes some turns of the
 * main loop, so that the window does not stall. */
void bw_level_selection_set_query (BwLevelSelection *self, const BwLevelQuery *query);
/* These two change a part of the query. The second shows the collection's own order again. */
void bw_level_selection_filter (BwLevelSelection *self, const char *text, BwFilter filter);
void bw_level_selection_forget_order (BwLevelSelection *self);

gboolean bw_level_selection_is_shown (BwLevelSelection *self, guint index);
gboolean bw_level_selection_is_picked (BwLevelSelection *self, guint index);
guint bw_level_selection_current (BwLevelSelection *self);
/* Rising indices, the current one among them; empty only where the filter hides every level. */
const GArray *bw_level_selection_picked (BwLevelSelection *self);
guint bw_level_selection_index (BwLevelSelection *self, guint row);
/* The row of a level or, if that is hidden, of the next one that is shown; sorted, the first. */
guint bw_level_selection_row (BwLevelSelection *self, guint index);

/* For the editor alone. The picked levels are shown whatever the filter; NULL picks the current
 * one. With none picked, the shown level nearest to `current` is. */
void bw_level_selection_set (BwLevelSelection *self, const BwCollection *collection,
                             const GArray *picked, guint current);
