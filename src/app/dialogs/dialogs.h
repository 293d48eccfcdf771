/* The window's dialogs. */
#pragma once

#include "app/window/window.h"
#include "editor/import/importer.h"

/* A dropped skin goes to the skin's dialog instead. */
void bw_show_import_dialog (BwWindow *parent, BwImporter *importer);
void bw_show_export_dialog (BwWindow *parent);
/* Shows that dialog if there is no export to repeat. */
void bw_export_again (BwWindow *parent);
void bw_show_resize_dialog (BwWindow *parent);
void bw_show_new_level_dialog (BwWindow *parent);
void bw_show_generate_dialog (BwWindow *parent);
void bw_show_duplicates_dialog (BwWindow *parent);
/* Of a solution of the current level; G_MAXUINT is its best. */
void bw_show_optimize_dialog (BwWindow *parent, guint index);
void bw_show_solution_title_dialog (BwWindow *parent, guint index);
void bw_show_author_dialog (BwWindow *parent);
void bw_show_retitle_dialog (BwWindow *parent);
void bw_show_preferences (BwWindow *parent);
void bw_show_skin_dialog (BwWindow *parent);
/* Takes it as the skin, and shows what was worked out of it; or says why it is none. */
void bw_show_dropped_skin (BwWindow *parent, GFile *file);
void bw_show_help (BwWindow *parent, guint shows_keys);
void bw_show_about (BwWindow *parent);
