/* The files that hold a document's unsaved work, in the user's state folder.
 *
 * `ID.boxw` is an ordinary project file, and so is `ID.changes.boxw`, which a large one has beside
 * it (see changes.h). The key file `ID.boxw.ini` names the document's own file, and is locked for
 * as long as an editor looks after the draft. */
#pragma once

#include "document/store.h"
#include "formats/load.h"

typedef struct
{
  char *name; /* the document's */
  BwStore store;
  char *damage; /* what could not be read of the document's own file, or NULL */
  char *place;  /* the folder of that file, as the user knows it; or NULL */
} BwDraftKeys;

typedef struct
{
  char *path;       /* with no suffix */
  int lock;         /* -1 while there are no files */
  BwDraftKeys keys; /* set only in a draft from bw_drafts_find() */
} BwDraft;

typedef enum
{
  BW_DRAFT_WHOLE,
  BW_DRAFT_CHANGES,
  BW_DRAFT_KEYS,
  BW_DRAFT_SPARE, /* the whole file, while nothing is unsaved but the next edit may need it */
  BW_N_DRAFT_PARTS
} BwDraftPart;

BwDraft *bw_draft_new (void);
/* Frees it and releases the lock. The files stay, as after a crash. */
void bw_draft_free (BwDraft *self);
void bw_draft_keys_clear (BwDraftKeys *keys);

GFile *bw_draft_dup_file (const BwDraft *self, BwDraftPart part);
/* This also takes the lock, so call it before writing the other parts. */
gboolean bw_draft_write_keys (BwDraft *self, const BwDraftKeys *keys, GError **error);
void bw_draft_remove (BwDraft *self);

/* Returns a new array of the BwDraft that no running editor looks after. Each is locked until it is
 * freed. */
GPtrArray *bw_drafts_find (void);
/* Returns a new line with its name, folder and time, which tells it from other drafts of that
 * name. */
char *bw_draft_describe (const BwDraft *self);
BwLoaded *bw_draft_load (const BwDraft *self, BwProgress *progress, GError **error);
/* Renames a part that cannot be read, so that it is kept but not offered again. */
void bw_draft_set_aside (const BwDraft *self, BwDraftPart part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwDraft, bw_draft_free)
