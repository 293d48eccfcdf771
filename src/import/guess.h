/* Works out what each symbol of a scan stands for, from the rules of the game. */
#pragma once

#include "formats/progress.h"
#include "import/scan.h"

typedef struct
{
  BwRoles roles;
  GPtrArray *doubts;                     /* translated sentences on what stays open */
  gboolean is_doubtful[BW_MOST_SYMBOLS]; /* the symbols that they name */
  double cost; /* of the best reading, for a grid on average; near 0 if all are sound levels */
} BwGuess;

/* Symbols with a stated role keep it. Fails with BW_ERROR_NO_LEVEL, and a cause that names no
 * file, if no reading makes a level. */
BwGuess *bw_guess_legend (const BwScan *scan, BwProgress *progress, GError **error);
/* The same, but it takes the best reading however bad that is. */
BwGuess *bw_guess_anyway (const BwScan *scan, BwProgress *progress, GError **error);
/* The `cost` that a guess would have before any search; for choosing among scans. Unless `roles`
 * is NULL, it is set to the roles that the guess would have. */
double bw_guess_glance (const BwScan *scan, BwRoles *roles);
void bw_guess_free (BwGuess *guess);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwGuess, bw_guess_free)
