/* The collection as a column of thumbnails. */
#pragma once

#include "app/look.h"
#include "app/model/editor.h"

#define BW_TYPE_LEVEL_LIST (bw_level_list_get_type ())
G_DECLARE_FINAL_TYPE (BwLevelList, bw_level_list, BW, LEVEL_LIST, GtkBox)

BwLevelList *bw_level_list_new (BwEditor *editor);
void bw_level_list_start_search (BwLevelList *self);
/* All that the search shows. */
void bw_level_list_select_all (BwLevelList *self);
