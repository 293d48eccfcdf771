/* Undo and redo: a list of steps, and the position of the current one.
 *
 * Each step holds the whole collection as it was after that step. This is cheap, because
 * collections share their unchanged levels. Step 0 is the state before any edit. */
#pragma once

#include "core/collection.h"

typedef struct
{
  BwCollection *snapshot;
  char *name; /* what the user sees in the history, such as "Trim" */
  /* The index of the level to show after the step is undone, and after it is redone. */
  guint level_before, level_after;
} BwStep;

typedef struct BwHistory BwHistory;

/* Makes a history whose only step has a reference to `first` and a copy of `name`. */
BwHistory *bw_history_new (const BwCollection *first, const char *name);
void bw_history_free (BwHistory *history);

/* Drops the steps that could be redone, appends a copy of `step`, and makes that current. */
void bw_history_push (BwHistory *history, const BwStep *step);
/* Replaces the snapshot of the current step, and drops the steps that could be redone. This is how
 * a run of typing becomes one step. */
void bw_history_amend (BwHistory *history, const BwCollection *snapshot);
/* Undoes or redoes until the step at `position` is current. Returns the index of the level to show,
 * which is the one that the last undone or redone step changed. */
guint bw_history_jump (BwHistory *history, guint position);

guint bw_history_length (const BwHistory *history);
guint bw_history_position (const BwHistory *history);
/* What these two return belongs to the history, and is valid until the next push or amend. */
const BwStep *bw_history_step (const BwHistory *history, guint position);
const BwCollection *bw_history_current (const BwHistory *history);
