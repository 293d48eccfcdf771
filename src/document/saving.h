/* Saving and closing, with the questions on the way: where to, and what would be lost. */
#pragma once

#include "document/document.h"

void bw_document_save (BwDocument *self);
void bw_document_save_as (BwDocument *self);
/* Waits for what is being written, asks about unsaved work, and then ends the document. */
void bw_document_close (BwDocument *self);
/* Its name with no extension, fit for a file. An untitled one goes by the text it was imported
 * from. */
char *bw_document_dup_stem (BwDocument *self);
