/* The editors that are open in the process, each on a document of its own. */
#pragma once

#include "editor/editor.h"

/* Of BwEditor. One leaves it when its document has ended. */
GListModel *bw_workspace (void);
BwEditor *bw_workspace_add (const BwCollection *collection);
/* The one that has `file` open, by whatever path; or NULL. */
BwEditor *bw_workspace_find (GFile *file);
