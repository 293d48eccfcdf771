/* The commands of the playtest: its modes, its timeline, and what becomes of a position. */
#pragma once

#include "editor/action.h"

extern const BwAction bw_play_actions[];
