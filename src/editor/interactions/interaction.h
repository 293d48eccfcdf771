/* The one thing in progress on the board: a stroke, a floating piece, a previewed variant, or a
 * playtest. It gets all input, and the editor finishes it before the document is changed or read.
 */
#pragma once

#include "core/play.h"

typedef struct _BwEditor BwEditor;
typedef struct BwInteraction BwInteraction;

/* Any but `act` and `cancel` may be NULL. Each may end the interaction, and so free it. */
typedef struct
{
  /* Returns FALSE to leave the press to the tool. */
  gboolean (*press) (BwInteraction *self, BwPoint at, BwBrushMode mode);
  /* With `is_passing`, another motion follows at once. */
  void (*drag) (BwInteraction *self, BwPoint at, gboolean is_passing);
  void (*release) (BwInteraction *self);
  void (*arrow) (BwInteraction *self, BwDirection direction);
  /* Space, or Delete. */
  void (*act) (BwInteraction *self, BwBrushMode mode);
  /* Returns whether there was anything to cancel. */
  gboolean (*cancel) (BwInteraction *self);
  /* Called when the document has changed; FALSE ends the interaction. Without this function, every
   * change ends it. */
  gboolean (*follow) (BwInteraction *self, const BwLevel *level);
  void (*clear) (BwInteraction *self);
} BwInteractionClass;

/* The struct of each kind of interaction begins with this. */
struct BwInteraction
{
  const BwInteractionClass *klass;
  BwEditor *editor;
  const char *step; /* of the undo step that finishing makes; NULL if what it shows is not kept */
  BwPlay *play;
  gboolean is_held;   /* between a press and its release */
  gboolean is_moving; /* a stroke has left its first cell, or the timeline runs */
  BwPoint start;      /* of the press; for a piece, within that */
};
