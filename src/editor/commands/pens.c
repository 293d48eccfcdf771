/* Choosing what to paint with: the pen, the tool and the symmetry. */
#include <glib/gi18n-lib.h>

#include "editor/commands/tables.h"
#include "editor/value-types.h"

/* Picking a pen also brings back a tool that paints. */
static void
take_pen (BwEditor *editor, guint pen)
{
  const BwLevel *level = bw_editor_level (editor);

  if (!bw_editor_tool (editor)->paints && pen < level->kind->count_pens (level))
    bw_editor_set_tool (editor, NULL);
  bw_editor_set_pen (editor, pen);
}

static void
step_pen (BwEditor *editor, guint way)
{
  take_pen (editor, way == BW_FORWARD ? bw_editor_pen (editor) + 1 : bw_editor_pen (editor) - 1);
}

static const char *
tool_name (guint ordinal)
{
  return bw_tools[ordinal] ? bw_tools[ordinal]->name : NULL;
}

static guint
get_tool (BwEditor *editor)
{
  guint ordinal = 0;

  while (bw_tools[ordinal] != bw_editor_tool (editor))
    ordinal++;
  return ordinal;
}

static void
set_tool (BwEditor *editor, guint ordinal)
{
  bw_editor_set_tool (editor, bw_tools[ordinal]);
}

static const char *
symmetry_name (guint symmetry)
{
  const GEnumValue *value =
      g_enum_get_value (g_type_class_peek (bw_symmetry_get_type ()), (int) symmetry);

  return value ? value->value_nick : NULL;
}

static void
next_symmetry (BwEditor *editor)
{
  const char *labels[BW_N_SYMMETRIES] = { _ ("No Symmetry"),           _ ("Mirror Left and Right"),
                                          _ ("Mirror Top and Bottom"), _ ("Mirror Both Ways"),
                                          _ ("Turn by 180°"),          _ ("Turn by 90°") };

  bw_editor_set_symmetry (editor, (bw_editor_symmetry (editor) + 1) % BW_N_SYMMETRIES);
  /* The marks on the board do not tell the two turns apart at a glance. */
  bw_editor_notice (editor, labels[bw_editor_symmetry (editor)]);
}

const BwAction bw_pen_actions[] = {
  { "pen", bw_is_designing, NULL, take_pen, 0, "i", bw_editor_pen },
  { "previous-pen", bw_is_designing, NULL, step_pen, BW_BACK },
  { "next-pen", bw_is_designing, NULL, step_pen, BW_FORWARD },
  { "tool", bw_is_designing, NULL, set_tool, 0, "s", get_tool, tool_name },
  { "symmetry", NULL, NULL, bw_editor_set_symmetry, 0, "s", bw_editor_symmetry, symmetry_name },
  { "next-symmetry", bw_is_designing, next_symmetry },
  { NULL },
};
