/* A list model that is only a number of rows. Its items are empty objects, and a row's widget looks
 * its content up by its position. So ten thousand rows need no ten thousand objects, and an edit
 * needs no change to the model. */
#pragma once

#include <gio/gio.h>

#define BW_TYPE_ROW_COUNT (bw_row_count_get_type ())
G_DECLARE_DERIVABLE_TYPE (BwRowCount, bw_row_count, BW, ROW_COUNT, GObject)

struct _BwRowCountClass
{
  GObjectClass parent;
};

/* Sets the number of rows. The first `kept` stay as they are, and the others are bound again. */
void bw_row_count_set (BwRowCount *self, guint count, guint kept);
