/* The interaction of playing the current level. It outlasts changes of the document. It takes up
 * the level's unfinished game, or as much of it as still replays; see kept-games.h. */
#pragma once

#include "editor/editor.h"

/* Stays in design mode, with a notice, if the level cannot be played. */
void bw_editor_set_playing (BwEditor *self, gboolean playing);
/* Switches between the game from the solved position and the one from the design. */
void bw_editor_set_reverse (BwEditor *self, gboolean reverse);
gboolean bw_editor_is_reverse (BwEditor *self);
/* Starts it at `position` in `line`, with the rest ready to redo; in reverse, if the line is such
 * a game. Returns whether it could. */
gboolean bw_editor_play_lurd (BwEditor *self, const char *lurd, guint position);
/* A solution opens at its first move, a saved position at the position. */
void bw_editor_play_solution (BwEditor *self, guint index);

/* Puts the shortcut past the recorded solution on the timeline, where the two part. While they are
 * being compared, it switches between them. Another line or another design ends that. */
void bw_editor_compare (BwEditor *self);
/* NULL unless two solutions are being compared. */
const BwComparison *bw_editor_comparison (BwEditor *self);
/* The one on the timeline; BW_N_BRANCHES for neither. */
BwBranchId bw_editor_branch (BwEditor *self);
/* Each goes on from where it was left. */
void bw_editor_set_branch (BwEditor *self, BwBranchId branch);
/* Takes both back to where they part. */
void bw_editor_go_to_fork (BwEditor *self);

/* All the rest needs a playtest. */
void bw_editor_end_comparison (BwEditor *self);
void bw_editor_play_do (BwEditor *self, void (*action) (BwPlay *play));
void bw_editor_restart (BwEditor *self);
/* Undo and Redo. Past the first or the last move, they go on to the level's other attempts. */
gboolean bw_editor_can_step_game (BwEditor *self, gboolean forward);
void bw_editor_step_game (BwEditor *self, gboolean forward);
void bw_editor_seek (BwEditor *self, guint position);
/* Plays the moves by the clock, from the start if they are at their end, until any other action. */
void bw_editor_set_running (BwEditor *self, gboolean running);
gboolean bw_editor_is_running (BwEditor *self);

void bw_editor_save_position (BwEditor *self);
/* Makes the position the design, in one undo step. In reverse, it records the way back too. */
void bw_editor_edit_from_here (BwEditor *self);
