/* Box levels as data for one's own game. None of these formats is read back, but by Import. */
#pragma once

#include "core/legend.h"
#include "formats/loss.h"
#include "formats/progress.h"

typedef struct BwGameWriter BwGameWriter;

typedef struct
{
  const char *name, *extension;
  const char *label; /* to translate */
  gboolean has_solutions, has_notes, has_titles;
  const char *symbols; /* a character for each role */
  /* Returns what the format needs of symbols, if the legend's are not like that. May be NULL. */
  const char *(*check) (const BwLegend *legend);
  void (*begin) (BwGameWriter *writer);
  void (*write_level) (BwGameWriter *writer, const BwLevel *level, const guint8 *roles);
  void (*end) (BwGameWriter *writer);
} BwGameFormat;

/* Ends with an entry that has no name. */
extern const BwGameFormat bw_game_formats[];

/* Both return NULL if there is none. */
const BwGameFormat *bw_game_format_by_name (const char *name);
const BwGameFormat *bw_game_format_by_extension (const char *file_name);

const char *bw_game_default_symbol (const BwGameFormat *format, BwCellRole role);
/* Where `legend` has no symbol, the outside takes the land's, a brick the wall's, and the rest the
 * format's own. It refuses symbols that the format cannot take. */
GBytes *bw_game_export (const BwGameFormat *format, const BwCollection *collection,
                        const BwLegend *legend, BwProgress *progress, GError **error);
BwLoss bw_game_losses (const BwGameFormat *format, const BwCollection *collection);
/* Adds a sentence for each kind of cell that the levels have and `legend` lacks, unless that is
 * empty and so stands for the format's own. */
void bw_game_list_missing_symbols (const BwGameFormat *format, const BwCollection *collection,
                                   const BwLegend *legend, GStrvBuilder *sentences);
