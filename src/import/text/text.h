/* Finds the levels in a text of any alphabet. Nothing in it is ever executed. */
#pragma once

#include "formats/reader.h"
#include "import/guess.h"

typedef struct
{
  BwScan *scan;
  BwGuess *guess; /* its doubts also name what was left out */
} BwTextReading;

/* `given` may be NULL. The errors name the file. */
gboolean bw_text_read (BwReader *reader, const BwLegend *given, BwTextReading *reading,
                       GError **error);
