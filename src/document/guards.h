/* Files that a save or an export must not replace, or not without a question. */
#pragma once

#include <gio/gio.h>

#include "core/legend.h"

typedef enum
{
  BW_GUARD_OPEN,     /* it is the file of an open document */
  BW_GUARD_DAMAGED,  /* levels were taken from it, but it was not read whole */
  BW_GUARD_IMPORTED, /* it went through Import, and may hold code or comments besides its levels */
} BwGuardKind;

typedef struct
{
  BwGuardKind kind;
  GFile *file;
  char *damage;    /* of a damaged file: what could not be read */
  BwLegend legend; /* of an imported one */
} BwGuard;

/* An array of BwGuard. */
GPtrArray *bw_guards_new (void);
/* Adds a copy, in place of any guard of that kind for that path. */
void bw_guards_add (GPtrArray *guards, const BwGuard *guard);
void bw_guards_remove (GPtrArray *guards, BwGuardKind kind, GFile *file);
/* The first of that kind with the path of `file`, or with any path if that is NULL; or else NULL.
 */
const BwGuard *bw_guards_find (const GPtrArray *guards, BwGuardKind kind, GFile *file);
/* Adds to `hits` those that a write to `file` would replace, also through links and the portal. It
 * asks the file system, so it is for a worker thread. */
void bw_guards_match (const GPtrArray *guards, GFile *file, GPtrArray *hits);
/* Removes the guards in `hits`, whose files have been replaced. */
void bw_guards_lift (GPtrArray *guards, const GPtrArray *hits);
