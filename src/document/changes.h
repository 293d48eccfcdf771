/* Stores a collection as its changes to an earlier one, the base, so that recovery need not write
 * all of a large collection after each edit.
 *
 * The changes are a collection too. Its levels are those that the base lacks. The first line of its
 * comments has the base's checksum and the order of all levels, such as `0+21 * 22+8`. There `*` is
 * the next level of the changes, and `22+8` is eight levels of the base from index 22 on. */
#pragma once

#include "core/collection.h"

typedef struct BwBase BwBase;

/* `file` is the bytes that the collection was written as. */
BwBase *bw_base_new (const BwCollection *collection, GBytes *file);
void bw_base_free (BwBase *base);

/* Returns the changes that make `next` of `base`. */
BwCollection *bw_changes_new (const BwBase *base, const BwCollection *next);
/* Returns a new reference to the collection that `changes` make of `base`, or NULL if they are
 * damaged. A crash can leave changes behind that are for another base, and those are ignored. */
BwCollection *bw_changes_apply (const BwBase *base, const BwCollection *changes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwBase, bw_base_free)
