/* A loop whose rounds run on several threads. */
#pragma once

#include <glib.h>

typedef void (*BwRoundFunc) (guint index, gpointer data);

/* Calls `round` for each index below `count`, on up to `threads` threads including the caller's.
 * Rounds start in rising order, and all have ended when this returns. */
void bw_parallel_for (guint count, guint threads, BwRoundFunc round, gpointer data);
