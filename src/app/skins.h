/* The skin that the user has chosen. Its picture is copied, since a sandbox may not read the file
 * again at the next start. */
#pragma once

#include <gio/gio.h>

#include "render/skin.h"

/* NULL for our own art. It lasts until the settings' key "skin" changes. */
const BwSkin *bw_current_skin (void);
/* Returns a copy of the name of the skin's file; empty if there is no skin. */
char *bw_skins_dup_name (void);

/* Makes `file` the skin. A file that is refused changes nothing. */
gboolean bw_skins_load (GFile *file, GError **error);
/* Puts back the skin, or our own art, that the last bw_skins_load() replaced. */
void bw_skins_undo_load (void);
/* Sets the side of the skin's tiles, and whether it has a man for each direction. */
void bw_skins_correct (int side, gboolean has_faces);
/* Goes back to our own art, and deletes the copy. */
void bw_skins_forget (void);
/* Saves our own art as a skin, for the user to paint over. */
gboolean bw_skins_save_sheet (GFile *file, GError **error);
