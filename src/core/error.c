#include "core/error.h"

G_DEFINE_QUARK (BwError, bw_error)
