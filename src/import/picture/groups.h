/* The cells of a room, in groups that look alike. Unlike a mosaic's sorts, these must tell a slot
 * from the floor and a box on a slot from a box, and yet bear with noise. */
#pragma once

#include "import/looks.h"
#include "import/picture/rooms.h"

enum
{
  BW_FACE_SIDE = 7,
  BW_FACE_SIZE = 160, /* three channels of each pixel, and some zeros */
  BW_MOST_GROUPS = 12
};

/* A cell without its rim, in which its neighbours may show. */
typedef struct
{
  gint16 values[BW_FACE_SIZE];
} BwFace;

typedef struct
{
  BwFace mean;
  int count;
  double noise; /* how far a member's worst pixel is from the mean's, on average */
} BwGroup;

typedef struct
{
  int n_cells;
  BwFace *faces;    /* for each cell of the room */
  guint8 *group_of; /* likewise */
  BwGroup groups[2 * BW_MOST_GROUPS];
  int n_groups; /* the largest is the first */
  double cost;  /* of what is forced together or apart; on the scale of reading.h */
} BwGroups;

BwGroups *bw_groups_new (const BwPixels *picture, const BwMosaic *mosaic, const BwRoom *room);
/* Makes a new group of the `count` members of `group` that differ most from the rest. NULL if no
 * difference stands out from the noise. */
BwGroups *bw_groups_split (const BwGroups *self, int group, int count);
void bw_groups_free (BwGroups *self);

/* Fills in all but `unlike_wall`, with the first group at index `first`. */
void bw_groups_compare (const BwGroups *self, int first, BwLooks *looks);

static inline int
bw_face_distance (const BwFace *a, const BwFace *b)
{
  int sum = 0;

  for (int i = 0; i < BW_FACE_SIZE; i++)
    {
      gint16 difference = (gint16) (a->values[i] - b->values[i]);

      sum += difference * difference;
    }
  return sum;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (BwGroups, bw_groups_free)
