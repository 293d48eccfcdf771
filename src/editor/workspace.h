/* The editors that are open in the process, each on a document of its own. */
#pragma once

#include "editor/editor.h"

/* Of BwEditor. One leaves it when its document has ended. */
GListModel *bw_workspace (void);
BwEditor *bw_workspace_add (const BwCollection *collection);
/* The one that has `file` open, by whatever path; or NULL. */
BwEditor *bw_workspace_find (GFile *file);
/* An array of BwGuard for a write by `document`: its own guards, and one for each open file. Its
 * own file is among those only `with_own_file`. */
GPtrArray *bw_workspace_dup_guards (BwDocument *document, gboolean with_own_file);
