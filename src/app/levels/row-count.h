/* A list model that is only a number of rows. A row looks its content up by its position, so that
 * ten thousand steps need no ten thousand objects. */
#pragma once

#include <gio/gio.h>

#define BW_TYPE_ROW_COUNT (bw_row_count_get_type ())
G_DECLARE_FINAL_TYPE (BwRowCount, bw_row_count, BW, ROW_COUNT, GObject)

/* Has every row bound again. */
void bw_row_count_renew (BwRowCount *self, guint count);
