/* The user of the workspace's editors, who sees their questions and answers when the test says. */
#pragma once

#include "document/exporting.h"
#include "document/saving.h"
#include "editor/commands/opening.h"
#include "editor/workspace.h"
#include "support/editor.h"

/* A question, or a file dialog. */
typedef struct
{
  char *text;          /* the heading and the body, or the title and the suggested name */
  BwQuestion question; /* of which only the ids and the function are still good */
  BwFileRequest request;
} Prompt;

extern GQueue prompts; /* oldest first */
extern char *last_notice;

/* Gives each test an empty state folder, and makes the delay of recovery short. */
void init_user (int *argc, char ***argv);
/* Afterwards, no prompt may be left, and the editors are closed. */
void add_test (const char *path, GTestFunc test);

/* The workspace owns the editors. */
BwEditor *new_editor (void);
BwEditor *open_editor (const char *path);
guint count_editors (void);
/* Waits for the jobs of all. */
void settle (void);
/* Drops the editors as they are, and waits for that many drafts to be free. */
void crash (guint drafts);
void end_editors (void);
void end_editors_but (const BwDocument *spared);

/* These settle before and after. The prompt must have `part` in its text. */
void answer (const char *part, const char *id);
void choose (const char *part, const char *path);

GFile *file_at (const char *path);
const char *write_collection (const char *name, const BwCollection *collection);
void assert_file_holds (const char *path, const BwCollection *collection);
const char *recovery_path (const char *name);
/* Waits until a draft holds `collection`; for NULL, until there is none. */
void await_draft (const BwCollection *collection);
