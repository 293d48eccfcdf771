/* Choosing what to paint with: the pen, the tool and the symmetry. */
#pragma once

#include "editor/action.h"

extern const BwAction bw_pen_actions[];
