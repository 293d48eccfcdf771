#include "assist/hooks.h"

#include "core/kind.h"

const BwSearchHooks *
bw_search_hooks (const BwLevel *level)
{
  static const BwSearchHooks table[] = {
    { &bw_box_kind, bw_solve, bw_shorten, bw_refine, bw_optimize, bw_level_rate, bw_answer_rate,
      bw_what_if, bw_suggest },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    if (table[i].kind == level->kind)
      return &table[i];
  return NULL;
}
