/* What the assistant shows on the cells of the board: searched after each edit, until the next. */
#pragma once

#include "app/model/editor.h"
#include "app/model/work.h"
#include "assist/usage.h"
#include "assist/what-if.h"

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
  BW_NOTE_CHANGE, /* in the fewest pushes */
  BW_NOTE_PUSHES, /* the fewest, where the level has none to compare them with */
  BW_NOTE_SPARE_FLOOR,
  BW_NOTE_SPARE_BOX
} BwNoteKind;

/* What is known of one cell. */
typedef struct
{
  BwNoteKind kind;
  int number;
  gboolean strands;
} BwNote;

typedef struct
{
  BwOverlayMode mode;
  BwWhatIf edit;
  BwPoint piece;
} BwOverlayTopic;

struct BwOverlay
{
  BwEditor *editor;
  BwOverlayMode mode; /* as chosen, also while the board gives nothing to ask */

  /* The rest is about this level's map, and is empty while `level` is NULL. */
  BwLevel *level;
  BwOverlayTopic topic;
  BwWork *work;
  gboolean stopped;
  BwNote *notes;     /* for each cell */
  BwUsage *usage;    /* or NULL */
  BwVerdict verdict; /* of the map as it is */
  guint pushes;
  gboolean optimal;
  guint open; /* cells of which it stayed unknown whether they are spare */
};

/* For the editor itself. */
BwOverlay *bw_overlay_new (BwEditor *editor);
void bw_overlay_free (BwOverlay *self);
/* These three leave it to the caller to tell the widgets. This one returns whether to. */
gboolean bw_overlay_follow (BwOverlay *self);
void bw_overlay_stop (BwOverlay *self);
void bw_overlay_resume (BwOverlay *self);

void bw_overlay_set_mode (BwOverlay *self, BwOverlayMode mode);
