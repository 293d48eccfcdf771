#include "import/conventions.h"

#include <string.h>

/* Each between two bars, in lower case. */
static const char *const usual[BW_N_ROLES] = {
  [BW_LAND] = "|| |  |-|_|0|f|floor|empty|ground|⬛|⬜|",
  [BW_SLOT] = "|.|..|g|t|slot|goal|target|dot|🎯|❌|⭕|",
  [BW_WALL] = "|#|##|w|1|wall|🧱|",
  [BW_BRICK] = "|brick|",
  [BW_BOX0] = "|$|$$|b|c|box|crate|📦|",
  [BW_BOX1] = "|*|✅|",
  [BW_MAN0] = "|@|p|m|man|player|hero|",
  [BW_MAN1] = "|+|",
  [BW_OUTSIDE] = "|",
};

gboolean
bw_is_conventional (const char *symbol, BwCellRole role)
{
  char wanted[BW_SYMBOL_SIZE + 2];

  g_snprintf (wanted, sizeof wanted, "|%s|", symbol);
  for (char *at = wanted; *at; at++)
    *at = g_ascii_tolower (*at);
  return strstr (usual[role], wanted) != NULL;
}
