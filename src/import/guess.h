/* Works out what each symbol of a scan stands for, from the rules of the game. */
#pragma once

#include "formats/progress.h"
#include "import/scan.h"

/* A BwCellRole for each symbol of a scan. */
typedef struct
{
  guint8 of[BW_MOST_SYMBOLS];
} BwRoles;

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
void bw_guess_free (BwGuess *guess);

/* The box map of a grid, of the grid's size. */
BwMap *bw_roles_apply (const BwRoles *roles, const BwMap *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwGuess, bw_guess_free)
