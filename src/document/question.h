/* What a document asks of its user. A window shows a dialog for it, and a test just answers. */
#pragma once

#include "formats/format.h"

typedef enum
{
  BW_PLAIN,
  BW_SUGGESTED,
  BW_DESTRUCTIVE
} BwResponseStyle;

typedef struct
{
  const char *id, *label;
  BwResponseStyle style;
} BwResponse;

typedef void (*BwResponseFunc) (const char *id, gpointer data);

typedef struct
{
  const char *heading, *body; /* plain text */
  /* Escape gives the first, and Enter the suggested one or else the first. */
  BwResponse responses[4];
  BwResponseFunc answered; /* called exactly once; may be NULL */
  gpointer data;
} BwQuestion;

typedef enum
{
  BW_CHOOSE_TO_OPEN,
  BW_CHOOSE_TO_SAVE,
  BW_CHOOSE_FOLDER,
  BW_CHOOSE_PICTURE, /* to open */
  BW_CHOOSE_TO_IMPORT
} BwFileAction;

/* `file` is NULL when the user cancelled. */
typedef void (*BwFileFunc) (GFile *file, gpointer data);

typedef struct
{
  BwFileAction action;
  const char *title;
  BwFileFunc chosen;
  gpointer data;
  const char *name;       /* to suggest for a save */
  const BwFormat *format; /* of a save's filter; may be NULL */
  GFile *folder;          /* may be NULL */
} BwFileRequest;
