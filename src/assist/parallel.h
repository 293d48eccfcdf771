/* A loop whose rounds run on several threads. */
#pragma once

#include <glib.h>

typedef void (*BwRoundFunc) (guint index, gpointer data);

/* Rounds start in rising order, and all have ended when this returns. The caller is one of the
 * threads. */
void bw_parallel_for (guint count, guint threads, BwRoundFunc round, gpointer data);
