/* The window's dialogs. */
#pragma once

#include "app/look.h"
#include "app/model/editor.h"
#include "export/picture.h"

/* It has a level format or a picture format. */
typedef struct
{
  const BwFormat *format;
  const BwPictureFormat *picture;
  const char *encoding; /* NULL for UTF-8 */
  gboolean picked_only;
} BwExportChoice;

typedef void (*BwExportFunc) (GtkWindow *parent, const BwExportChoice *choice);

void bw_show_export_dialog (GtkWindow *parent, BwEditor *editor, BwExportFunc chosen);
void bw_show_resize_dialog (GtkWindow *parent, BwEditor *editor);
void bw_show_generate_dialog (GtkWindow *parent, BwEditor *editor);
void bw_show_duplicates_dialog (GtkWindow *parent, BwEditor *editor);
/* `recorded` is of the current level, which is a box level, and solves it. */
void bw_show_optimize_dialog (GtkWindow *parent, BwEditor *editor, const BwSolution *recorded);
void bw_show_preferences (GtkWindow *parent);
/* `page_name` is "keys" for the shortcuts, or NULL. */
void bw_show_help (GtkWindow *parent, const char *page_name);
void bw_show_about (GtkWindow *parent);

/* Lists of GtkFileFilter. */
GListModel *bw_open_filters_new (void);
GListModel *bw_save_filters_new (const BwFormat *format);
