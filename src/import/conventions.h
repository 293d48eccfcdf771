/* What many programs mean by a symbol. It only breaks ties between readings. */
#pragma once

#include "core/legend.h"

gboolean bw_is_conventional (const char *symbol, BwCellRole role);
