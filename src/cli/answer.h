/* Prints the solver's answer for the level with this number. */
#pragma once

#include <json-glib/json-glib.h>

#include "assist/difficulty.h"

void bw_answer_print_text (const BwAnswer *answer, guint number, BwAim aim);
void bw_answer_print_json (const BwAnswer *answer, guint number);
/* With NULL for `figures`, each is null. */
void bw_json_set_figures (JsonObject *object, const BwFigures *figures);
