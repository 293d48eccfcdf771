#include "solver/schedule.h"

guint
bw_schedule (const BwPuzzle *puzzle, const BwSolveOptions *options,
             BwEntrant entrants[BW_MOST_ENTRANTS])
{
  BwSearches searches = options->searches ? options->searches : BW_SEARCH_MEET | BW_SEARCH_FEATURES;
  guint count = 0;

  if (options->aim != BW_AIM_ANY || (searches & BW_SEARCH_FEWEST))
    entrants[count++] = (BwEntrant){ bw_fewest_search_new, options->aim, 4 };
  /* A* is slow to see that there is no solution. */
  if (searches & BW_SEARCH_MEET)
    entrants[count++] =
        (BwEntrant){ bw_meet_search_new, 0, 1, .only_refutes = options->aim != BW_AIM_ANY };
  return count;
}
