#include "solver/schedule.h"

#include "solver/frontier.h"
#include "solver/strategy.h"

enum
{
  /* The search from both ends decides most small levels within this much work. */
  HEAD_START = 1000000,
  /* Each further strategy joins in this much later. */
  STAGGER = 2000000
};

static gboolean
suits_features (const BwPuzzle *puzzle)
{
  return puzzle->size <= BW_MOST_CARRY_CELLS && puzzle->courses[BW_PUSHING].distances;
}

guint
bw_schedule (const BwPuzzle *puzzle, const BwSolveOptions *options,
             BwEntrant entrants[BW_MOST_ENTRANTS])
{
  BwSearches searches = options->searches ? options->searches : BW_SEARCH_MEET | BW_SEARCH_FEATURES;
  gboolean takes_any = options->aim == BW_AIM_ANY;
  guint count = 0;

  if (!takes_any || (searches & BW_SEARCH_FEWEST))
    entrants[count++] = (BwEntrant){ bw_fewest_search_new, options->aim, 8 };
  /* It also runs beside A*, which is slow to see that there is no solution. */
  if (searches & BW_SEARCH_MEET)
    entrants[count++] = (BwEntrant){ bw_meet_search_new, 0, 2, .only_refutes = !takes_any };
  if (takes_any && (searches & BW_SEARCH_FEATURES) && suits_features (puzzle))
    for (guint i = 0; i < BW_N_STRATEGIES; i++)
      entrants[count++] =
          (BwEntrant){ bw_feature_search_new, i, i == 0 ? 3 : 2, HEAD_START + i * STAGGER };
  return count;
}
