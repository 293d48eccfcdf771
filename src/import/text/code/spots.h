/* Collects the pieces that a program lists by their coordinates, as in "player: { x: 1, y: 2 }". */
#pragma once

#include "import/text/code/lexer.h"
#include "import/text/words.h"

/* How the source names the two numbers. */
typedef enum
{
  BW_AXES_BARE,
  BW_AXES_XY, /* some programs count the rows with x */
  BW_AXES_SURE
} BwAxes;

typedef struct
{
  BwTraits piece;
  guint16 x, y;
  BwAxes axes;
  guint row;        /* that it stands before */
  guint first, end; /* the rows of the innermost brackets around it that can hold a grid */
} BwListedPiece;

typedef struct BwSpotReader BwSpotReader;

/* The reader appends to `spots`, an array of BwListedPiece that must outlive it. Free the reader
 * with g_free(). */
BwSpotReader *bw_spot_reader_new (GArray *spots);
/* `n_rows` counts the rows that the source has had so far. */
void bw_spot_reader_take_token (BwSpotReader *reader, const BwLexer *lexer, guint n_rows);
