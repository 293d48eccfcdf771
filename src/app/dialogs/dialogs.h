/* The window's dialogs. Each function returns at once, and its dialog frees itself. */
#pragma once

#include "app/window/window.h"
#include "editor/import/importer.h"

/* If the import is a skin that was dropped, the skin dialog is shown instead. */
void bw_show_import_dialog (BwWindow *parent, BwImporter *importer);
void bw_show_export_dialog (BwWindow *parent);
/* Repeats the last export, or shows the export dialog if there is none. */
void bw_export_again (BwWindow *parent);
void bw_show_resize_dialog (BwWindow *parent);
void bw_show_new_level_dialog (BwWindow *parent);
void bw_show_generate_dialog (BwWindow *parent);
void bw_show_duplicates_dialog (BwWindow *parent);
/* `index` is that of a solution of the current level; G_MAXUINT stands for its best. */
void bw_show_optimize_dialog (BwWindow *parent, guint index);
void bw_show_solution_title_dialog (BwWindow *parent, guint index);
void bw_show_author_dialog (BwWindow *parent);
void bw_show_retitle_dialog (BwWindow *parent);
void bw_show_preferences (BwWindow *parent);
void bw_show_skin_dialog (BwWindow *parent);
/* Makes `file` the skin and shows the skin dialog, or says why the file is no skin. */
void bw_show_dropped_skin (BwWindow *parent, GFile *file);
void bw_show_help (BwWindow *parent, guint shows_keys);
void bw_show_about (BwWindow *parent);
