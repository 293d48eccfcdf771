#include "solver/schedule.h"

enum
{
  /* Head starts. Most edits are mended or refuted within this much work, */
  SHORT_HEAD_START = 300000,
  /* and most levels of few boxes are decided within this. */
  SMALL_LEVEL_HEAD_START = 3000000,
  FEW_BOXES = 7,
  /* One search that gets on is better than many that have only made their plans. */
  GUIDED_HEAD_START = 5000000
};

/* The shares follow what each search decides for its work; docs/solver.md says on which levels. */
static BwEntrant *
enter_for_any (const BwTask *task, BwSearches searches, BwEntrant *next)
{
  for (guint i = 0; (searches & BW_SEARCH_MENDING) && i < task->earlier->len; i++)
    *next++ = (BwEntrant){ bw_mending_search_new, i, 24 / (i + 1), SHORT_HEAD_START };
  if (searches & BW_SEARCH_BIDIRECTIONAL)
    *next++ = (BwEntrant){ bw_bidirectional_search_new, BW_UNGUIDED, 1,
                           task->puzzle->n_boxes <= FEW_BOXES ? SMALL_LEVEL_HEAD_START
                                                              : SHORT_HEAD_START };
  if (searches & BW_SEARCH_SUBSETS)
    *next++ = (BwEntrant){ bw_subset_search_new, 0, 3, SHORT_HEAD_START };
  if (searches & BW_SEARCH_GUIDED)
    *next++ = (BwEntrant){ bw_bidirectional_search_new, BW_GUIDED, 20,
                           task->earlier->len ? 0 : GUIDED_HEAD_START };
  for (guint i = 0; (searches & BW_SEARCH_FEATURES) && i < BW_N_APPROACHES; i++)
    *next++ = (BwEntrant){ bw_feature_search_new, i, i == 0 ? 6 : 4 };
  if (searches & BW_SEARCH_A_STAR)
    *next++ = (BwEntrant){ bw_a_star_search_new, BW_AIM_ANY, 8 };
  return next;
}

static BwEntrant *
enter_for_fewest (const BwTask *task, BwSearches searches, BwEntrant *next)
{
  BwAim aim = task->options->aim;
  gboolean meets = aim == BW_AIM_FEWEST_PUSHES && (searches & BW_SEARCH_BIDIRECTIONAL)
                   && task->puzzle->ways[BW_PUSHING].distances
                   && !bw_puzzle_starts_solved (task->puzzle);

  if ((searches & BW_SEARCH_A_STAR) || !meets)
    *next++ = (BwEntrant){ bw_a_star_search_new, aim, meets ? 5 : 24, SHORT_HEAD_START / 10 };
  if (meets)
    *next++ = (BwEntrant){ bw_bae_star_search_new, 0, 12, SHORT_HEAD_START / 10 };
  /* A* by itself is slow to see that there is no solution. */
  else if ((searches & BW_SEARCH_BIDIRECTIONAL) && !task->push_bounds->best)
    *next++ = (BwEntrant){ bw_bidirectional_search_new, BW_UNGUIDED, 4, .only_refutes = TRUE };
  if ((searches & BW_SEARCH_SUBSETS) && !task->push_bounds->best)
    *next++ = (BwEntrant){ bw_subset_search_new, 0, 1 };
  /* The first two approaches go opposite ways. */
  for (guint i = 0; aim == BW_AIM_FEWEST_PUSHES && (searches & BW_SEARCH_FEATURES) && i < BW_N_WAYS;
       i++)
    *next++ = (BwEntrant){ bw_feature_search_new, i, 1 };
  return next;
}

guint
bw_schedule (const BwTask *task, BwEntrant entrants[BW_MOST_ENTRANTS])
{
  gboolean takes_any = task->options->aim == BW_AIM_ANY;
  BwSearches searches = task->options->searches;

  if (!searches)
    searches = takes_any ? BW_SEARCH_ALL & ~BW_SEARCH_A_STAR : BW_SEARCH_ALL;
  if (!task->puzzle->ways[BW_PUSHING].distances)
    searches &= BW_SEARCH_BIDIRECTIONAL | BW_SEARCH_A_STAR;
  if (bw_puzzle_starts_solved (task->puzzle))
    searches &= ~BW_SEARCH_MENDING;

  BwEntrant *next = (takes_any ? enter_for_any : enter_for_fewest) (task, searches, entrants);

  if (searches & BW_SEARCH_PATTERNS)
    *next++ = (BwEntrant){ bw_pattern_search_new, 0, 3 };
  return next - entrants;
}
