/* The commands of the assistant: its overlays, its variants, and the locks that variants keep to.
 */
#pragma once

#include "editor/action.h"

extern const BwAction bw_assistant_actions[];
