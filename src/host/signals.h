/* A short form of g_signal_new(), for the signals that this program has. */
#pragma once

#include <glib-object.h>

/* The signal returns nothing, and has one argument or, for G_TYPE_NONE, none. */
static inline guint
bw_signal_new (GType owner, const char *name, GType argument)
{
  return g_signal_new (name, owner, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       argument != G_TYPE_NONE, argument);
}
