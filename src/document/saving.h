/* Saving and closing a document, with the questions on the way: where to save, and whether to lose
 * what the file cannot hold. Each function returns at once; the questions go through the document's
 * prompts, and the write is one of its jobs. */
#pragma once

#include "document/document.h"

/* Saves to the document's own file, or asks for one. */
void bw_document_save (BwDocument *self);
void bw_document_save_as (BwDocument *self);
/* Waits for what is being written, asks about unsaved work, and then ends the document. */
void bw_document_close (BwDocument *self);
/* A name for files that are made from the document, with no extension. An untitled document is
 * named after the first text that it imported. */
char *bw_document_dup_stem (BwDocument *self);
