/* The commands on files. A file that is opened goes to the given editor if its document is
 * pristine, and else to a new editor. Reading is a job of the document, so these return before it
 * is done. */
#pragma once

#include "editor/action.h"

extern const BwAction bw_file_actions[];

/* Goes to the level at index `level`. If the file is open already, its window is raised instead. */
void bw_command_open (BwEditor *editor, GFile *file, guint level);
/* Opens what has been read already. It is untitled if `file` is NULL or a web page. Returns the
 * editor that has it. */
BwEditor *bw_command_open_loaded (BwEditor *editor, const BwLoaded *loaded, GFile *file);
/* Adds the file's levels after the picked ones. A file that no reader knows goes to Import. */
void bw_command_add_file (BwEditor *editor, GFile *file);
/* Reads the document's file anew, as an undo step. `encoding` is NULL to find that out. */
void bw_command_reload (BwEditor *editor, const char *encoding);
/* Asks whether to recover what a crash left. Returns FALSE if it left nothing. */
gboolean bw_command_offer_recovery (BwEditor *editor);
