/* A command of the editor that needs no widget. Keys, menus and buttons reach it as the GAction of
 * its name. Each module of commands has a table of them, and actions.h puts the tables to use. */
#pragma once

#include "editor/editor.h"

typedef struct BwPlaytest BwPlaytest;
typedef gboolean (*BwEditorTest) (BwEditor *editor);

/* It has one of `run`, `run_with`, `play` and `change`. A table ends with an entry that has no
 * name. */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding): rare fields come last */
{
  const char *name;
  BwEditorTest is_enabled; /* NULL for always */
  void (*run) (BwEditor *editor);
  /* Gets the action's parameter, if it has one, and else `value`. */
  void (*run_with) (BwEditor *editor, guint value);
  guint value;
  const char *type; /* of the parameter and the state: "i", "s" or "b"; or NULL */
  /* Gives the state, if the action has one. For "b", the state is whether this returns `value`. */
  guint (*state) (BwEditor *editor);
  /* For "s": the string that stands for each value, counted from 0; NULL past the last. */
  const char *(*choice) (guint value);
  void (*play) (BwPlaytest *playtest); /* needs `is_enabled` to be bw_is_playing() */
  BwChange change;                     /* to commit; its name is translated then */
} BwAction;

/* The value of each of a pair of actions that go opposite ways. */
enum
{
  BW_BACK,
  BW_FORWARD
};

static inline gboolean
bw_is_designing (BwEditor *editor)
{
  return bw_editor_play (editor) == NULL;
}

static inline gboolean
bw_is_playing (BwEditor *editor)
{
  return bw_editor_play (editor) != NULL;
}

static inline gboolean
bw_can_change_picked (BwEditor *editor)
{
  return bw_is_designing (editor) && bw_editor_picked (editor)->len > 0;
}

/* Whether cells of the board are selected. */
static inline gboolean
bw_has_selection (BwEditor *editor)
{
  return bw_editor_selection (editor).width > 0;
}
