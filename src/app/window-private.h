#pragma once

#include "app/model/recovery.h"
#include "app/panels/job-bar.h"
#include "app/panels/texts-form.h"
#include "app/window.h"

struct _BwWindow
{
  AdwApplicationWindow parent;
  BwDocument *document;
  BwEditor *editor;
  BwRecovery *recovery;

  AdwWindowTitle *title;
  GMenu *recent_menu;
  GtkMenuButton *tools_button, *stamp_button;
  GtkPopover *stamp_popover;
  AdwToastOverlay *toasts;
  BwJobBar *jobs;
  GtkRevealer *changed_banner, *encoding_banner;
  GtkLabel *encoding_text;
  GtkPaned *outer_panes;
  GtkWidget *inspector;
  GtkWidget *restart, *use_as_start;
  GtkStack *pages, *tool_row;
  GtkScrolledWindow *palette_holder;
  GtkBox *middle, *board_row, *level_page, *collection_page;
  AdwBin *problems_holder, *solutions_holder;

  BwCanvas *canvas;
  GtkWidget *level_list;
  BwTextsForm *level_form;
  AdwToast *toast;

  gboolean is_narrow, inspector_when_wide;
  gboolean has_hint;
  gboolean saving, save_again;
  gboolean asking_to_close;
  gboolean closing;    /* as soon as the jobs have ended */
  gboolean discarding; /* the user chose to close without saving */
};

/* window.c */
void bw_window_toast (BwWindow *self, const char *text);
/* Once the dialog that asked has gone. */
void bw_window_close_soon (BwWindow *self);
void bw_window_show_page (BwWindow *self, const char *name);
/* Whether a dialog that outlived the window has anything to come back to. */
gboolean bw_window_is_open (BwWindow *self);
/* Where file dialogs start; NULL leaves it to them. */
GFile *bw_window_dup_folder (BwWindow *self);
/* The document's name with another extension. */
char *bw_window_suggest_name (BwWindow *self, const char *extension);

/* window-state.c */
void bw_window_restore_state (BwWindow *self);
void bw_window_save_state (BwWindow *self);

/* window-actions.c */
void bw_window_add_actions (BwWindow *self);
void bw_window_update_actions (BwWindow *self, BwChange changes);

/* window-play.c */
void bw_window_add_play_actions (BwWindow *self);

/* window-solve.c */
void bw_window_add_solver (BwWindow *self);

/* window-assistant.c */
void bw_window_add_assistant (BwWindow *self);

/* window-open.c */
void bw_window_choose_and_open (BwWindow *self);
void bw_window_choose_and_import (BwWindow *self);
/* `encoding` may be NULL. */
void bw_window_reload (BwWindow *self, const char *encoding);
void bw_window_accept_drops (BwWindow *self);
/* The window, this or another, that has `file` open; or NULL. */
BwWindow *bw_window_find (BwWindow *self, GFile *file);

/* window-banners.c */
void bw_window_watch_file (BwWindow *self);
void bw_window_offer_encodings (BwWindow *self, const char *used);
void bw_window_hide_banners (BwWindow *self);

/* window-tools.c */
void bw_window_add_tools (BwWindow *self);
void bw_window_float (BwWindow *self, const BwLevel *piece);

/* window-stamps.c */
void bw_window_add_stamps (BwWindow *self);

/* window-clipboard.c */
void bw_window_cut (BwWindow *self);
void bw_window_copy (BwWindow *self);
void bw_window_copy_run_length (BwWindow *self);
void bw_window_copy_moves (BwWindow *self);
void bw_window_paste (BwWindow *self);

/* window-levels.c */
void bw_window_add_level_actions (BwWindow *self);

/* window-collection.c */
void bw_window_add_collection_actions (BwWindow *self);

/* window-reshape.c */
void bw_window_add_reshape_actions (BwWindow *self);

/* window-recovery.c */
void bw_window_start_recovery (BwWindow *self);

/* window-save.c */
void bw_window_save (BwWindow *self);
void bw_window_save_as (BwWindow *self);
/* Returns TRUE to keep the window open for now. */
gboolean bw_window_hold_close (BwWindow *self);

/* window-export.c */
void bw_window_export (BwWindow *self);
