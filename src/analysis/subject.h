/* What is being analysed, and within what limits. The parts of the analysis only read it. */
#pragma once

#include "analysis/findings.h"
#include "core/kind.h"
#include "core/play.h"
#include "core/symmetry.h"

/* The tool and the pen that the designer is using. They decide what What If asks. */
typedef struct
{
  gboolean paints, moves; /* the tool */
  guint8 pen;             /* what a click paints */
  BwPoint at;             /* the piece that would move */
  gboolean carries;       /* it has been picked up already */
  BwPoint focus;          /* where the designer is looking */
  BwSymmetry symmetry;
  gboolean fills; /* a click paints a whole area */
} BwToolUse;

/* The pointers are borrowed, and are valid until the next subject is given. */
typedef struct
{
  const BwLevel *level;        /* as it is stored */
  const BwLevel *shown;        /* with an edit in the making */
  const BwCheckResult *checks; /* of `shown` */
  const BwPlay *play;          /* or NULL */
  BwToolUse tool;
  gboolean is_moving; /* during a stroke or a replay; searches wait for a pause */
} BwSubject;

typedef struct
{
  BwSubject subject;
  gboolean automatic; /* edits and pushes start a search */
  BwLimits limits;
  BwFindings *findings;
} BwAnalysisContext;
