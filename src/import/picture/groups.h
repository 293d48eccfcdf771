/* The cells of a room, in groups that look alike. Unlike a mosaic's sorts, these must tell a slot
 * from the floor and a box on a slot from a box, and yet bear with noise. */
#pragma once

#include "import/looks.h"
#include "import/picture/face.h"
#include "import/picture/rooms.h"

enum
{
  BW_MOST_GROUPS = 12
};

typedef struct
{
  BwFace mean;
  int count;
  int lean; /* its cells on the light squares of a chessboard, less those on the dark */
  /* How far a member's worst pixel is from the mean's, on average. */
  double noise[BW_N_FACE_PARTS];
} BwGroup;

typedef struct
{
  int n_cells;
  BwFace *faces;    /* for each cell of the room */
  guint8 *group_of; /* likewise */
  double rim;
  double slack; /* how far scaling may have moved an edge, in a face's pixels */
  BwGroup groups[2 * BW_MOST_GROUPS];
  int n_groups; /* the largest is the first */
  double cost;  /* of what is forced together or apart; on the scale of reading.h */
} BwGroups;

/* `rim` is the share of a cell that is left out on each side. */
BwGroups *bw_groups_new (const BwPixels *picture, const BwMosaic *mosaic, const BwPictureRoom *room,
                         double rim);
void bw_groups_free (BwGroups *self);

/* These follow a change to `group_of`. The first sets only one group's mean and count. */
void bw_groups_average (BwGroups *self, int index);
void bw_groups_refresh (BwGroups *self);

/* Fills in the pairs, with the first group at index `first`. */
void bw_groups_compare (const BwGroups *self, int first, BwLooks *looks);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwGroups, bw_groups_free)
