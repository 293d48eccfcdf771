/* What an export writes, and with which options. */
#pragma once

#include "export/games/game.h"
#include "export/picture.h"
#include "export/strip.h"
#include "formats/format.h"

/* It has one of the formats. An option that does not apply to that has no effect. */
typedef struct
{
  const BwFormat *format;
  const BwPictureFormat *picture;
  const BwGameFormat *game;
  gboolean is_page;

  gboolean picked_only;
  gboolean for_game; /* GB18030 with CRLF */
  gboolean per_level;
  gboolean is_layered;
  gboolean has_own_art;  /* in spite of the skin */
  BwStrip strip;         /* testers' games go whatever this says, unless one of the next is set */
  gboolean with_testers; /* never kept for a later export */
  gboolean is_in_place;  /* it replaces the file that was read, and so keeps what a save would */
  const char *encoding;  /* of a text format; NULL for UTF-8 */
  int tile_size;         /* 0 for the default */
  BwLegend legend;

  const BwSkin *skin; /* or NULL */
} BwExportChoice;

typedef enum
{
  BW_OPTION_SOLUTIONS = 1 << 0,
  BW_OPTION_NOTES = 1 << 1,
  BW_OPTION_FOR_GAME = 1 << 2,
  BW_OPTION_PER_LEVEL = 1 << 3,
  BW_OPTION_LAYERS = 1 << 4,
  BW_OPTION_TILE_SIZE = 1 << 5,
  BW_OPTION_SKIN = 1 << 6,
  BW_OPTION_LEGEND = 1 << 7,
  BW_OPTION_TESTERS = 1 << 8
} BwExportOptions;

/* The formats are numbered from 0. Past the last, it returns FALSE and changes nothing. */
gboolean bw_export_choice_set_format (BwExportChoice *choice, guint number);
guint bw_export_choice_format (const BwExportChoice *choice);
/* Takes the format that the name's extension stands for, if there is one. A game's file may be
 * called .txt. */
void bw_export_choice_follow_name (BwExportChoice *choice, const char *file_name);

const char *bw_export_choice_label (const BwExportChoice *choice);
const char *bw_export_choice_extension (const BwExportChoice *choice);
BwExportOptions bw_export_choice_options (const BwExportChoice *choice);
/* All that is taken out: by the options that apply to the format, and for privacy. */
BwStrip bw_export_choice_strip (const BwExportChoice *choice);
/* Whether it goes to players, and so starts without solutions. */
gboolean bw_export_choice_is_for_others (const BwExportChoice *choice);
/* Whether it shows one level's solution. */
gboolean bw_export_choice_is_animation (const BwExportChoice *choice);
gboolean bw_export_choice_has_several_files (const BwExportChoice *choice);

/* As a project keeps it: "format=csv&tile-size=32&wall=1". */
char *bw_export_choice_to_text (const BwExportChoice *choice);
/* What `text` leaves out or has wrong gets its default; it may be NULL. */
BwExportChoice bw_export_choice_from_text (const char *text);
