#include "editor/value-types.h"

#include "editor/tools/tool.h"

static gpointer
copy_point (gpointer point)
{
  return g_memdup2 (point, sizeof (BwPoint));
}

static gpointer
copy_rect (gpointer rect)
{
  return g_memdup2 (rect, sizeof (BwRect));
}

/* Tools are constants, so a copy is the tool itself, and freeing it does nothing. */
static gpointer
share_tool (gpointer tool)
{
  return tool;
}

static void
keep_tool (gpointer tool)
{
}

G_DEFINE_BOXED_TYPE (BwLevel, bw_level, bw_level_ref, bw_level_unref)
G_DEFINE_BOXED_TYPE (BwPoint, bw_point, copy_point, g_free)
G_DEFINE_BOXED_TYPE (BwRect, bw_rect, copy_rect, g_free)
G_DEFINE_BOXED_TYPE (BwTool, bw_tool, share_tool, keep_tool)
G_DEFINE_ENUM_TYPE (BwSymmetry, bw_symmetry, G_DEFINE_ENUM_VALUE (BW_SYMMETRY_NONE, "none"),
                    G_DEFINE_ENUM_VALUE (BW_SYMMETRY_LEFT_RIGHT, "left-right"),
                    G_DEFINE_ENUM_VALUE (BW_SYMMETRY_TOP_BOTTOM, "top-bottom"),
                    G_DEFINE_ENUM_VALUE (BW_SYMMETRY_BOTH, "both"),
                    G_DEFINE_ENUM_VALUE (BW_SYMMETRY_HALF_TURN, "half-turn"),
                    G_DEFINE_ENUM_VALUE (BW_SYMMETRY_QUARTER_TURN, "quarter-turn"))
