/* Preferences, and what the editor remembers from one run to the next. */
#pragma once

#include <gio/gio.h>

/* The application's settings, which are never freed. */
GSettings *bw_settings (void);

/* Puts the file first among the recent ones, or takes it off them. */
void bw_settings_set_recent (GFile *file, gboolean is_recent);
/* Keeps `menu` filled with the recent files. */
void bw_settings_fill_recent_menu (GMenu *menu);
/* Records the file, and the level in it, that the next start opens. */
void bw_settings_set_last (GFile *file, guint level);
/* Returns that file, and sets `level`; NULL if there is nothing to restore. The file may have gone
 * since. */
GFile *bw_settings_dup_last (guint *level);
