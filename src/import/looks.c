#include "import/looks.h"

double
bw_looks_role_cost (const BwLooks *looks, const guint8 first[BW_N_ROLES], guint8 symbol,
                    BwCellRole role)
{
  static const guint8 told_apart[] = { BW_LAND, BW_SLOT, BW_BOX0, BW_BOX1, BW_MAN0, BW_MAN1 };
  double cost = 0;

  if (role == BW_WALL)
    cost = 1 + 9 * looks->unlike_wall[symbol];
  else if (first[role])
    cost = 0.1 + (role == BW_LAND ? 7 : 9) * looks->apart[symbol][first[role]];
  for (guint i = 0; i < G_N_ELEMENTS (told_apart); i++)
    {
      BwBlock other = told_apart[i];
      /* A box may hide nearly all of its slot. */
      double weight = bw_block_is_box (other) && bw_block_is_box (role) ? 2 : 14;

      if (other != role && first[other])
        cost += weight * (1 - looks->apart[symbol][first[other]]);
    }
  return cost;
}

/* Whether `role` looks more like `farther` than like `nearer`. */
static gboolean
is_nearer_to_other (const BwLooks *looks, const guint8 *first, BwBlock role, BwBlock nearer,
                    BwBlock farther)
{
  const float *from = looks->distance[first[role]];

  return first[role] && first[nearer] && first[farther]
         && from[first[nearer]] > from[first[farther]];
}

double
bw_looks_legend_cost (const BwLooks *looks, const guint8 first[BW_N_ROLES])
{
  /* A slot is a mark on the floor, and a piece looks much the same wherever it stands. */
  return 0.8 * is_nearer_to_other (looks, first, BW_LAND, BW_SLOT, BW_BOX0)
         + 0.8 * is_nearer_to_other (looks, first, BW_BOX1, BW_BOX0, BW_SLOT)
         + 0.8 * is_nearer_to_other (looks, first, BW_BOX1, BW_BOX0, BW_LAND)
         + 0.8 * is_nearer_to_other (looks, first, BW_BOX0, BW_BOX1, BW_MAN0)
         + 0.8 * is_nearer_to_other (looks, first, BW_BOX0, BW_BOX1, BW_MAN1);
}
