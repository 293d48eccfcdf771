/* What a cell shows, without its rim, in which its neighbours may show. */
#pragma once

#include "import/picture/pixels.h"

enum
{
  BW_FACE_SIDE = 7,
  BW_FACE_PIXELS = BW_FACE_SIDE * BW_FACE_SIDE,
  BW_FACE_SIZE = 160, /* three channels of each pixel, and some zeros */
  BW_FACE_LEVEL = 4   /* a picture's level in a face, so that a mean is not rounded to those */
};

typedef struct
{
  gint16 values[BW_FACE_SIZE];
  gint16 square; /* 1 or -1, as on a chessboard */
} BwFace;

typedef enum
{
  BW_FACE_WHOLE,
  BW_FACE_MIDDLE,
  BW_N_FACE_PARTS
} BwFacePart;

/* `rim` is the share of the cell that is left out on each side. */
BwFace bw_face_cut (const BwPixels *picture, const BwLattice *lattice, BwPoint cell, double rim);
/* The difference at the worst pixel, in levels: a slot may be one small dot. An edge that both have
 * may lie up to `slack` pixels apart. It stops at the first difference over `enough`. */
double bw_face_find_peak (const BwFace *a, const BwFace *b, BwFacePart part, double slack,
                          double enough);
/* The same, with no slack and no stop. */
double bw_face_find_worst (const BwFace *a, const BwFace *b, BwFacePart part);
/* A bit for each pixel in which they plainly differ. */
guint64 bw_face_find_unlike (const BwFace *a, const BwFace *b);

/* Squared. */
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
