/* What the fuzzers and the replay of their findings do with an input. */
#pragma once

#include <stdint.h>

#include "formats/format.h"

/* Reads the input and, if it has levels, writes and reads them again. Aborts at a fault. */
void check_input (const BwFormat *format, const char *data, gsize size);
/* Imports a text and, if it has levels, writes and reads them again. Aborts at a fault. */
void check_import (const char *data, gsize size);

/* libFuzzer's entry. BW_FUZZ_FORMAT names the reader, or is "grids" or "import". */
int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);
