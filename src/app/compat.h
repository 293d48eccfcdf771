/* The few things whose API differs between the oldest GTK that we support and the newest. */
#pragma once

#include <adwaita.h>

typedef struct
{
  const char *id, *label;
  AdwResponseAppearance appearance;
} BwResponse;

typedef struct
{
  const char *heading, *body; /* plain text */
  GtkWidget *child;
  /* Escape gives the first, and Enter the suggested one or else the first. */
  BwResponse answers[4];
} BwQuestion;

typedef void (*BwAnswerFunc) (const char *answer, gpointer data);

/* Calls `answered`, which may be NULL, exactly once. */
void bw_ask (GtkWindow *parent, const BwQuestion *question, BwAnswerFunc answered, gpointer data);
void bw_tell (GtkWindow *parent, const char *heading, const char *body);

typedef struct
{
  GtkFileChooserAction action;
  const char *title;
  GListModel *filters; /* may be NULL; the first is chosen */
  const char *name;    /* to suggest for a save */
  GFile *folder;       /* may be NULL */
} BwFileRequest;

/* `file` is NULL when the user cancelled. */
typedef void (*BwFileFunc) (GFile *file, gpointer data);

void bw_choose_file (GtkWindow *parent, const BwFileRequest *request, BwFileFunc chosen,
                     gpointer data);

/* Has a screen reader say `text`, where GTK can; elsewhere a changed description does that. */
void bw_announce (GtkWidget *widget, const char *text);

/* GTK 4.22 leaves the items of popover menus nameless to a screen reader. Call once, at startup. */
void bw_name_menu_items (void);
