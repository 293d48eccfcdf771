/* The first step of a reading: which symbols may be the walls, and which the man. */
#pragma once

#include "import/flood.h"
#include "import/sample.h"

typedef struct
{
  BwSymbolSet walls, men;
} BwFrame;

/* An array of BwFrame, the likelier walls first. */
GArray *bw_list_frames (const BwSample *sample);
