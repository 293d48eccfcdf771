/* Reading files into editors. What is opened goes to this one if its document is pristine, and else
 * to a new one. */
#pragma once

#include "editor/editor.h"

void bw_editor_open (BwEditor *self, GFile *file, guint level);
/* `file` may be NULL, and a web page opens untitled too. Returns the editor that has it. */
BwEditor *bw_editor_open_loaded (BwEditor *self, const BwLoaded *loaded, GFile *file);
void bw_editor_choose_and_open (BwEditor *self);
/* Adds its levels after the picked ones; through Import, if no reader knows it. */
void bw_editor_add_file (BwEditor *self, GFile *file);
void bw_editor_choose_and_import (BwEditor *self);
/* `encoding` may be NULL. */
void bw_editor_reload (BwEditor *self, const char *encoding);
/* Returns whether a crash left anything to offer. */
gboolean bw_editor_offer_recovery (BwEditor *self);
