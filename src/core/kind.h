/* A kind of level: all that edits, history, tools and the window need to know of its game. */
#pragma once

#include "boxes/paint.h"
#include "core/level.h"
#include "core/report.h"

typedef struct BwPlay BwPlay;

struct BwKind
{
  const char *name; /* in files */

  /* A level to start painting on. */
  BwLevel *(*new_level) (void);

  /* The pens are the cell values from 0 up to this count. */
  guint (*count_pens) (const BwLevel *level);
  guint8 first_pen;
  /* The name that a pen has in every language, or NULL. */
  const char *(*pen_name) (guint8 pen);
  char *(*pen_label) (guint8 pen);
  /* Whether a map holds just one of what the pen paints. */
  gboolean (*pen_is_unique) (guint8 pen);
  void (*paint) (BwMap *draft, BwPoint at, BwBrush brush);

  /* How many boxes or items are in play. */
  guint (*count_pieces) (const BwLevel *level);
  /* Whether a piece that a game would count lies out of play. */
  gboolean (*has_stranded) (const BwLevel *level);
  BwReport *(*check) (const BwLevel *level);

  /* Fills in what the solution's line does on this level. */
  void (*replay) (const BwLevel *level, BwSolution *solution);
  char *(*describe_solution) (const BwSolution *solution);
  BwPlay *(*play) (const BwLevel *level, GError **error);
};

extern const BwKind bw_box_kind;
