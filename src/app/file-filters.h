#pragma once

#include "document/question.h"

/* A list of GtkFileFilter, perhaps empty. */
GListModel *bw_file_filters_new (const BwFileRequest *request);
