/* The GTypes of the values in the editor's properties. The core has none, since it does not use
 * GObject. */
#pragma once

#include <glib-object.h>

GType bw_level_get_type (void);
GType bw_point_get_type (void);
GType bw_rect_get_type (void);
GType bw_tool_get_type (void);
/* An enumeration, whose nicks are the states of the action "symmetry". */
GType bw_symmetry_get_type (void);
