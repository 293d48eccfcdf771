/* The filters of the file dialogs. */
#pragma once

#include "document/question.h"

/* Returns a new list of GtkFileFilter, which may be empty. */
GListModel *bw_file_filters_new (const BwFileRequest *request);
