/* What is being analysed, and on what terms. The parts of the analysis read it and never write. */
#pragma once

#include "analysis/findings.h"
#include "core/kind.h"
#include "core/play.h"
#include "core/symmetry.h"

/* What the designer is about to do, which decides what a what-if map asks. */
typedef struct
{
  gboolean paints, moves; /* the tool */
  guint8 pen;             /* what a click paints */
  BwPoint at;             /* the piece that would move */
  gboolean carries;       /* it has been picked up already */
  BwPoint focus;          /* where the designer is looking */
  BwSymmetry symmetry;
  gboolean fills; /* a click paints a whole area */
} BwHand;

/* Its pointers hold until the next subject is given. */
typedef struct
{
  const BwLevel *level;        /* as it is stored */
  const BwLevel *shown;        /* with an edit in the making */
  const BwCheckResult *checks; /* of `shown` */
  const BwPlay *play;          /* or NULL */
  BwHand hand;
  gboolean is_moving; /* a stroke or a running timeline, which is searched where it pauses */
} BwSubject;

typedef struct
{
  BwSubject subject;
  gboolean automatic; /* edits and pushes start a search */
  BwLimits limits;
  BwFindings *findings;
} BwStudy;
