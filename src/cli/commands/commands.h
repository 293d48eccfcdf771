/* The commands of boxwright-cli. Each is defined in the file of its name, and listed in main.c. */
#pragma once

#include "cli/command.h"

extern const BwCommand bw_command_check, bw_command_convert, bw_command_duplicates,
    bw_command_generate, bw_command_import, bw_command_info, bw_command_list, bw_command_merge,
    bw_command_optimize, bw_command_play, bw_command_rate, bw_command_render, bw_command_solve,
    bw_command_suggest, bw_command_what_if;
