#include "import/picture/judge.h"

#include <math.h>

#include "import/guess.h"
#include "import/picture/board.h"
#include "import/picture/merit.h"
#include "import/picture/split.h"

enum
{
  MOST_SPLIT_GROUPS = 5,
  MOST_SPLIT_TOTAL = 8,
  /* Work, in about microseconds */
  WORK_A_LATTICE = 12000, /* with its fit */
  WORK_A_CELL = 8,
  WORK_A_SORT = 40,
  WORK_A_FACE = 6,
  WORK_A_GLANCE = 700,
  WORK_AN_EFFORT = 30000, /* after which the less likely rooms are left out */
  WORK_TO_IMPROVE = 350000,
  WORK_TO_FIND = 1000000,
  SOUND_COST = 4,
  FAULTY_COST = 10,
  FAIR_RATING = -4,
  SURE_RATING = -10,
  MOST_RATING = -3
};

typedef enum
{
  PLAIN,
  SPLIT,   /* also with boxes set apart by their count */
  NARROWED /* the same, by only the middle of each cell */
} Effort;

typedef struct
{
  BwJudge *judge;
  const BwMosaic *mosaic;
  const BwPictureRoom *room;
  BwRect frame;
  double cost; /* before its cells are grouped */
} Case;

BwJudge
bw_judge_begin (const BwPixels *picture, gboolean keeps_lattice)
{
  return (BwJudge){ picture, keeps_lattice, .cost = INFINITY,
                    .rating = keeps_lattice ? INFINITY : MOST_RATING };
}

gboolean
bw_judge_has_finished (const BwJudge *judge)
{
  if (judge->work > (judge->rating < FAIR_RATING ? WORK_TO_IMPROVE : WORK_TO_FIND))
    return TRUE;
  return judge->cost < FAULTY_COST && judge->rating <= SURE_RATING;
}

gboolean
bw_judge_would_hear (const BwJudge *judge, double cell_area)
{
  return judge->rating >= FAIR_RATING || judge->cost >= FAULTY_COST
         || cell_area > 0.7 * judge->lattice.cell_width * judge->lattice.cell_height;
}

static gboolean
could_win (const Case *heard, double cost)
{
  return cost
             - bw_merit_at_most ((int) heard->room->cells->len, heard->room->bounds,
                                 heard->mosaic->n_cells)
         < heard->judge->rating;
}

/* Returns the cost of the reading alone, or 0 if it could not have won. */
static double
try_groups (const Case *heard, const BwGroups *groups)
{
  BwJudge *judge = heard->judge;
  double cost = heard->cost + groups->cost;

  if (!could_win (heard, cost))
    return 0;

  g_autoptr (BwScan) scan = bw_board_scan (heard->mosaic, heard->room, groups, heard->frame);
  BwRoles roles;
  double of_reading = bw_guess_glance (scan, &roles);
  g_autoptr (BwMap) map = bw_roles_apply (&roles, bw_scan_grid (scan, 0)->cells);
  double merit = bw_merit_of_map (map, (int) heard->room->cells->len, heard->mosaic->n_cells);

  judge->work += WORK_A_GLANCE;
  cost += of_reading;
  if (cost - merit < judge->rating)
    {
      g_clear_pointer (&judge->scan, bw_scan_free);
      judge->scan = g_steal_pointer (&scan);
      judge->lattice = bw_lattice_part (heard->mosaic->lattice, heard->frame);
      judge->cost = cost;
      judge->rating = cost - merit;
    }
  return of_reading;
}

/* A box may hide nearly all of its slot. If one group is the boxes and another the empty slots, the
 * counts tell how many boxes to set apart; the man may hide one slot more. */
static void
try_splits (const Case *heard, const BwGroups *groups)
{
  int n_groups = MIN (groups->n_groups, MOST_SPLIT_GROUPS);

  for (int boxes = 0; boxes < n_groups; boxes++)
    for (int slots = boxes + 1; slots < n_groups; slots++)
      for (int hidden = 0; hidden < 2; hidden++)
        {
          int placed = groups->groups[boxes].count - groups->groups[slots].count - hidden;
          g_autoptr (BwGroups) split = placed > 0 ? bw_groups_split (groups, boxes, placed) : NULL;

          if (split)
            try_groups (heard, split);
        }
}

static void
try_room (BwJudge *judge, const BwMosaic *mosaic, const BwPictureRoom *room, Effort effort)
{
  Case heard = { judge, mosaic, room,
                 judge->keeps_lattice
                     ? (BwRect){ 0, 0, mosaic->lattice.columns, mosaic->lattice.rows }
                     : bw_rect_grow (room->bounds, 1),
                 room->cost + (effort == NARROWED) * SOUND_COST };

  if (!could_win (&heard, heard.cost))
    return;

  /* A piece may reach to the edge of its cell, but so may the shadow of a wall. */
  g_autoptr (BwGroups) groups =
      bw_groups_new (judge->picture, mosaic, room, effort == NARROWED ? 0.23 : 1.0 / 16);

  judge->work += WORK_A_FACE * room->cells->len;
  if (try_groups (&heard, groups) > FAULTY_COST && effort != PLAIN
      && groups->n_groups < MOST_SPLIT_TOTAL)
    try_splits (&heard, groups);
}

static void
try_rooms (BwJudge *judge, const BwMosaic *mosaic, const GPtrArray *rooms)
{
  for (Effort effort = PLAIN; effort <= NARROWED; effort++)
    for (guint i = 0, start = judge->work; i < rooms->len && judge->work - start < WORK_AN_EFFORT;
         i++)
      try_room (judge, mosaic, rooms->pdata[i], effort);
}

BwRect
bw_judge_hear (BwJudge *judge, BwLattice lattice)
{
  g_autoptr (BwMosaic) mosaic = bw_mosaic_new (judge->picture, lattice);
  g_autoptr (GPtrArray) rooms = bw_mosaic_find_rooms (mosaic);

  judge->work += WORK_A_LATTICE + WORK_A_CELL * mosaic->n_cells + WORK_A_SORT * mosaic->n_sorts;
  try_rooms (judge, mosaic, rooms);
  if (judge->keeps_lattice && judge->cost > SOUND_COST)
    {
      g_autoptr (BwPictureRoom) whole = bw_room_new_whole (mosaic);

      try_room (judge, mosaic, whole, SPLIT);
    }
  return rooms->len > 0 ? bw_rect_grow (((const BwPictureRoom *) rooms->pdata[0])->bounds, 1)
                        : (BwRect){ 0 };
}
