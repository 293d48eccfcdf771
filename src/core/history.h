/* Undo and redo: a list of whole snapshots, and a place in it. */
#pragma once

#include "core/collection.h"

typedef struct
{
  BwCollection *snapshot;
  char *name;
  guint level_before, level_after; /* the level to show when the step is undone, and redone */
} BwStep;

typedef struct BwHistory BwHistory;

BwHistory *bw_history_new (const BwCollection *first, const char *name);
void bw_history_free (BwHistory *history);

/* Drops what could be redone, and appends a copy of `step`. */
void bw_history_push (BwHistory *history, const BwStep *step);
/* Replaces the current step's snapshot, so that a run of typing is one step. */
void bw_history_amend (BwHistory *history, const BwCollection *snapshot);
/* Returns the index of the level that the jump changed. */
guint bw_history_jump (BwHistory *history, guint position);

guint bw_history_length (const BwHistory *history);
guint bw_history_position (const BwHistory *history);
const BwStep *bw_history_step (const BwHistory *history, guint position);
const BwCollection *bw_history_current (const BwHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwHistory, bw_history_free)
