#include "import/looks.h"

static double
sharing_cost (BwLikeness likeness, BwCellRole role)
{
  return 0.1
         + (role == BW_LAND ? likeness.apart + 7 * likeness.apart_in_middle : 9 * likeness.apart);
}

static double
parting_cost (BwLikeness likeness, BwCellRole a, BwCellRole b)
{
  /* A box may hide nearly all of its slot. */
  if (bw_block_is_box (a) && bw_block_is_box (b))
    return 2 * (1 - likeness.apart);
  if (bw_block_is_piece (a) != bw_block_is_piece (b))
    return 10 * (1 - likeness.apart) + 4 * (1 - likeness.apart_in_middle);
  return 10 * (1 - likeness.apart);
}

double
bw_looks_role_cost (const BwLooks *looks, const guint8 first[BW_N_ROLES], guint8 symbol,
                    BwCellRole role)
{
  double cost = role == BW_WALL ? 1 + 9 * looks->unlike_wall[symbol] : 0;

  for (BwCellRole other = 0; other < BW_N_STATES; other++)
    if (first[other] && other != BW_WALL)
      cost += other == role ? sharing_cost (looks->pairs[symbol][first[other]], role)
                            : parting_cost (looks->pairs[symbol][first[other]], role, other);
  return cost;
}

/* Whether `role` looks more like `farther` than like `nearer`. */
static gboolean
is_nearer_to_other (const BwLooks *looks, const guint8 *first, BwBlock role, BwBlock nearer,
                    BwBlock farther)
{
  const BwLikeness *from = looks->pairs[first[role]];

  return first[role] && first[nearer] && first[farther]
         && from[first[nearer]].distance > from[first[farther]].distance;
}

/* Positive for a tile that has more in common with the slot than with the floor. */
static float
lean_to_slot (const BwLooks *looks, const guint8 *first, BwBlock role)
{
  float land = looks->pairs[first[role]][first[BW_LAND]].distance;
  float slot = looks->pairs[first[role]][first[BW_SLOT]].distance;

  return land * land - slot * slot;
}

double
bw_looks_legend_cost (const BwLooks *looks, const guint8 first[BW_N_ROLES])
{
  gboolean hides_slot =
      first[BW_LAND] && first[BW_SLOT] && first[BW_BOX0] && first[BW_BOX1]
      && lean_to_slot (looks, first, BW_BOX1) < lean_to_slot (looks, first, BW_BOX0);

  /* A slot is a mark on the floor, and a piece looks much the same wherever it stands. */
  return 0.4 * hides_slot + 0.8 * is_nearer_to_other (looks, first, BW_LAND, BW_SLOT, BW_BOX0)
         + 0.8 * is_nearer_to_other (looks, first, BW_BOX1, BW_BOX0, BW_SLOT)
         + 0.8 * is_nearer_to_other (looks, first, BW_BOX1, BW_BOX0, BW_LAND)
         + 0.8 * is_nearer_to_other (looks, first, BW_BOX0, BW_BOX1, BW_MAN0)
         + 0.8 * is_nearer_to_other (looks, first, BW_BOX0, BW_BOX1, BW_MAN1);
}
