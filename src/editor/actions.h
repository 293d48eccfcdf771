/* Turns the editor's commands into GActions, and keeps their states and enabled flags up to date.
 */
#pragma once

#include "editor/action.h"

#define BW_TYPE_ACTIONS (bw_actions_get_type ())
G_DECLARE_FINAL_TYPE (BwActions, bw_actions, BW, ACTIONS, GObject)

/* Adds an action for each command to `map`. They work for as long as the result lives. */
BwActions *bw_actions_new (BwEditor *editor, GActionMap *map);
/* Keeps another action, such as one of the window's, enabled while `test` holds. */
void bw_actions_guard (BwActions *self, GSimpleAction *action, BwEditorTest test);
