/* The skin that the user has chosen. Its picture is copied, since a sandbox may not read the file
 * again at the next start. */
#pragma once

#include <gio/gio.h>

#include "render/skin.h"

/* NULL for our own art. It lasts until the settings' key "skin" changes. */
const BwSkin *bw_current_skin (void);
/* The name of its file, or an empty one. */
char *bw_skins_dup_name (void);

/* A refused file changes nothing. */
gboolean bw_skins_load (GFile *file, GError **error);
/* Puts back the skin, or our own art, that the last bw_skins_load() replaced. */
void bw_skins_undo_load (void);
void bw_skins_correct (int side, gboolean has_faces);
void bw_skins_forget (void);
/* Our own art, to paint over. */
gboolean bw_skins_save_sheet (GFile *file, GError **error);
