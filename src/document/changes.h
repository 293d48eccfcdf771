/* A collection as its changes to an earlier one, so that recovery need not write all of a large
 * one.
 *
 * The changes are a collection too: the levels that the base lacks, and in the first line of its
 * comments the base's checksum and the order, such as `0+21 * 22+8`. There `*` is the next of those
 * levels, and `22+8` is eight levels of the base from index 22 on. */
#pragma once

#include "core/collection.h"

typedef struct BwBase BwBase;

/* `file` is the collection as it was written. */
BwBase *bw_base_new (const BwCollection *collection, GBytes *file);
void bw_base_free (BwBase *base);

BwCollection *bw_changes_new (const BwBase *base, const BwCollection *next);
/* Changes to another base, which a crash can leave behind, change nothing. NULL if they are
 * damaged. */
BwCollection *bw_changes_apply (const BwBase *base, const BwCollection *changes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwBase, bw_base_free)
