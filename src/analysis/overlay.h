/* What the assistant shows on the cells of the board: searched after each edit, until the next. */
#pragma once

#include "analysis/subject.h"
#include "assist/usage.h"
#include "assist/variants/what-if.h"

typedef enum
{
  BW_OVERLAY_NONE,
  BW_OVERLAY_WHAT_IF,
  BW_OVERLAY_USAGE
} BwOverlayMode;

typedef enum
{
  BW_NOTE_NONE,
  BW_NOTE_UNKNOWN,
  BW_NOTE_UNSOLVABLE,
  BW_NOTE_CHANGE, /* in the pushes */
  BW_NOTE_PUSHES, /* in all, where the level has none to compare them with */
  BW_NOTE_SPARE_FLOOR,
  BW_NOTE_SPARE_BOX
} BwNoteKind;

/* What is known of one cell. */
typedef struct
{
  BwNoteKind kind;
  int number;
  gboolean loses_pieces;
  gboolean is_estimate; /* it goes by the best known solutions, which may not be the shortest */
} BwNote;

typedef struct
{
  BwOverlayMode mode;
  BwWhatIf edit;
  BwPoint piece;
  BwSymmetry symmetry;
} BwOverlayTopic;

typedef struct
{
  const BwStudy *study;
  BwSearch search;
  BwOverlayMode mode; /* as chosen, also while the board gives nothing to ask */

  /* The rest is about this level's map, and is empty while `level` is NULL. */
  BwLevel *level;
  BwOverlayTopic topic;
  gboolean stopped;
  BwLeads *leads;    /* of the search, while there is one */
  BwEffect before;   /* the map as it is */
  BwEffect *effects; /* for each cell; a bound of 0 means that nothing has been heard of it */
  char *lurd;        /* the best known solution, or NULL */
  BwUsage *usage;    /* of that, if the routes are asked for */
  gboolean has_told; /* the findings of a better solution, which the verdict is yet to take */
} BwOverlay;

/* Forgets all but the mode. */
void bw_overlay_clear (BwOverlay *self);
/* Returns whether it is about something else now, or has a better solution. */
gboolean bw_overlay_follow (BwOverlay *self);
/* These take a cell of the overlay's level. */
BwNote bw_overlay_note (const BwOverlay *self, BwPoint at);
/* The place among the routes of the one that starts or ends there, or -1. */
int bw_overlay_find_route (const BwOverlay *self, BwPoint at);
/* A cell of the stored level, on the overlay's. */
BwPoint bw_overlay_locate (const BwOverlay *self, BwPoint at);
