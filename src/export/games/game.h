/* Exports box levels as data for the user's own game: JSON, text grids, CSV, C and PuzzleScript.
 * Boxwright cannot open these files, but Import reads them. */
#pragma once

#include "core/legend.h"
#include "formats/loss.h"
#include "formats/progress.h"

typedef struct BwGameWriter BwGameWriter;

typedef struct
{
  const char *name, *extension;
  const char *label; /* untranslated */
  gboolean has_solutions, has_notes, has_titles;
  const char *symbols; /* the default symbols: one character for each BwCellRole */
  /* Returns NULL if the format can use the legend's symbols, and otherwise a translated sentence
   * that says why not. This function may be NULL. */
  const char *(*check) (const BwLegend *legend);
  /* These are called before the levels, for each level, and after them. `begin` and `end` may be
   * NULL. `roles` has a BwCellRole for each cell. */
  void (*begin) (BwGameWriter *writer);
  void (*write_level) (BwGameWriter *writer, const BwLevel *level, const guint8 *roles);
  void (*end) (BwGameWriter *writer);
} BwGameFormat;

/* Ends with an entry that has no name. */
extern const BwGameFormat bw_game_formats[];

/* These ignore letter case, and return NULL if no format matches. */
const BwGameFormat *bw_game_format_by_name (const char *name);
const BwGameFormat *bw_game_format_by_extension (const char *file_name);

/* Returns the format's own symbol for the role, which is static. */
const char *bw_game_default_symbol (const BwGameFormat *format, BwCellRole role);
/* Returns the file's bytes, which the caller owns. `legend` may be NULL or incomplete. If it has no
 * symbol for the outside, that of land is used; for a brick, that of a wall; and for anything else,
 * the format's default. Fails on symbols that the format cannot use, and if there is no box
 * level. */
GBytes *bw_game_export (const BwGameFormat *format, const BwCollection *collection,
                        const BwLegend *legend, BwProgress *progress, GError **error);
/* Returns what would be lost by writing the collection in this format. */
BwLoss bw_game_losses (const BwGameFormat *format, const BwCollection *collection);
/* Adds a sentence for each kind of cell that the levels have and `legend` has no symbol for. An
 * empty legend asks for the format's defaults, and gets no sentences. */
void bw_game_list_missing_symbols (const BwGameFormat *format, const BwCollection *collection,
                                   const BwLegend *legend, GStrvBuilder *sentences);
