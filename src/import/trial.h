/* Lets the solver decide between the readings of a scan. */
#pragma once

#include "formats/progress.h"
#include "import/reading.h"
#include "solver/solve.h"

/* What has been found out about a map. */
typedef struct
{
  BwMap *map;
  BwAnswer *answer;
  guint64 work; /* that the search was allowed */
  double of_counts, cost;
} BwTried;

typedef struct
{
  BwReading reading;
  BwTried **grids; /* for each of the sample; NULL until the reading is checked */
  double cost;     /* the reading's, with what the answers add */
} BwCandidate;

typedef struct
{
  const BwSample *sample;
  GPtrArray *candidates; /* of BwCandidate, the best first */
  GHashTable *tried;     /* of BwTried, by map: readings often agree on a grid */
  guint64 work;          /* spent so far */
} BwTrial;

/* It borrows `sample`, and has run the checks but no search. */
BwTrial *bw_trial_new (const BwSample *sample);
void bw_trial_free (BwTrial *trial);
/* Searches until no rival is open to doubt, or about `work` is spent. It fails only if cancelled.
 */
gboolean bw_trial_run (BwTrial *trial, guint64 work, BwProgress *progress, GError **error);

/* Whether it comes so near the best that the user should hear of it. */
gboolean bw_trial_is_rival (const BwTrial *trial, const BwCandidate *candidate);

static inline const BwCandidate *
bw_trial_best (const BwTrial *trial)
{
  return trial->candidates->pdata[0];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwTrial, bw_trial_free)
