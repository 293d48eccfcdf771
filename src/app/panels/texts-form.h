/* Title, author and notes of the level or the collection, stored as they are typed. */
#pragma once

#include "app/look.h"
#include "app/model/editor-levels.h"

#define BW_TYPE_TEXTS_FORM (bw_texts_form_get_type ())
G_DECLARE_FINAL_TYPE (BwTextsForm, bw_texts_form, BW, TEXTS_FORM, GtkBox)

BwTextsForm *bw_texts_form_new (BwEditor *editor, BwOwner owner);
void bw_texts_form_focus (BwTextsForm *self, BwText which);
