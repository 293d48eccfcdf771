/* A list model that is only a number of rows. A row looks its content up by its position, so that
 * a million levels need no million objects, and an edit needs no change to the model. */
#pragma once

#include <gio/gio.h>

#define BW_TYPE_ROW_COUNT (bw_row_count_get_type ())
G_DECLARE_FINAL_TYPE (BwRowCount, bw_row_count, BW, ROW_COUNT, GObject)

void bw_row_count_set (BwRowCount *self, guint count);
/* As bw_row_count_set(), and has every row bound again. */
void bw_row_count_renew (BwRowCount *self, guint count);
