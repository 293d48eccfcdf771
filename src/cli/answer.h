/* Prints the solver's answer for the level with this number. */
#pragma once

#include "solver/solve.h"

void bw_answer_print_text (const BwAnswer *answer, guint number, BwAim aim);
void bw_answer_print_json (const BwAnswer *answer, guint number);
