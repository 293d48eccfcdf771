/* What the designer does with the assistant's variants. Previewing one is an interaction that keeps
 * nothing: only Apply makes it the level. */
#pragma once

#include "editor/editor.h"

/* Refuses, with a notice, what the verdict says is pointless. */
void bw_editor_ask_variants (BwEditor *self, BwSuggestion suggestion);
void bw_editor_ask_variants_longer (BwEditor *self);
void bw_editor_preview_variant (BwEditor *self, guint index);
void bw_editor_preview_next_variant (BwEditor *self);
gboolean bw_editor_is_previewing (BwEditor *self);
gboolean bw_editor_previews (BwEditor *self, const BwVariant *variant);
void bw_editor_end_preview (BwEditor *self);
void bw_editor_apply_variant (BwEditor *self);
