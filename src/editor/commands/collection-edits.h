/* Changes to the collection: which levels it has, in what order, under what names. */
#pragma once

#include "core/query.h"
#include "editor/levels/level-query.h"

typedef enum
{
  BW_OF_LEVEL,
  BW_OF_COLLECTION
} BwOwner;

/* Puts an array of BwLevel after the picked levels, and picks them. */
gboolean bw_editor_insert_levels (BwEditor *self, const GPtrArray *levels, const char *name);
/* The same for levels by someone else, who may be unknown. It changes the array. */
gboolean bw_editor_insert_foreign_levels (BwEditor *self, GPtrArray *levels, const char *name);
/* The same for those of another collection, with its credit; `is_own` if they were copied from this
 * document. A playtester's report joins its levels instead, in whichever editor has them. */
void bw_editor_import (BwEditor *self, const BwLoaded *loaded, gboolean is_own, const char *name);
void bw_editor_add_level (BwEditor *self, const BwKind *kind);
void bw_editor_duplicate_levels (BwEditor *self);
/* Puts a copy after the current level, and stays on that level. */
void bw_editor_keep_variant (BwEditor *self);
/* A collection is never empty: a new level takes the place of the last. */
void bw_editor_delete_levels (BwEditor *self);

/* The first picked level ends at `to`, or as near as the others leave room for. */
void bw_editor_move_levels (BwEditor *self, guint to);
/* Moves the picked levels to the place of the one at `index`, which gives way. */
void bw_editor_drop_levels (BwEditor *self, guint index);
void bw_editor_sort_levels (BwEditor *self, BwSortKey key);
/* Rates them first. Levels with no estimate come last. */
void bw_editor_sort_by_difficulty (BwEditor *self);

/* Gives the collection the order that the lists show. Hidden levels keep their places. */
void bw_editor_apply_order (BwEditor *self);
/* Has the lists show the collection's order again. */
void bw_editor_forget_order (BwEditor *self);

/* The picked levels count up from `first`; see bw_title_from_pattern(). */
void bw_editor_retitle_levels (BwEditor *self, const char *pattern, guint first);
/* Of the picked levels. */
void bw_editor_set_authors (BwEditor *self, const char *author);
const BwTexts *bw_editor_texts (BwEditor *self, BwOwner owner);
void bw_editor_set_text (BwEditor *self, BwOwner owner, BwText which, const char *value);
