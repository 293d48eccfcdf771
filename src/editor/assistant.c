#include "editor/assistant.h"

#include "editor/floating.h"
#include "editor/level-edits.h"

void
bw_editor_ask_variants (BwEditor *self, BwSuggestion suggestion)
{
  bw_editor_finish (self);
  bw_editor_notice (self, bw_analysis_ask_variants (bw_editor_analysis (self), suggestion));
}

void
bw_editor_ask_variants_longer (BwEditor *self)
{
  bw_editor_finish (self);
  bw_analysis_ask_variants_longer (bw_editor_analysis (self));
}

static gboolean
cancel (BwInteraction *self)
{
  bw_editor_end (self->editor);
  return TRUE;
}

/* A stroke would land on a map that is not the one in view. */
static gboolean
press (BwInteraction *self, BwPoint at, BwBrushMode mode)
{
  return cancel (self);
}

static void
act (BwInteraction *self, BwBrushMode mode)
{
  cancel (self);
}

void
bw_editor_preview_variant (BwEditor *self, guint index)
{
  static const BwInteractionClass klass = { press, .act = act, .cancel = cancel };

  /* An edit that lands now takes the variants with it. */
  bw_editor_finish (self);

  const BwVariant *variant = bw_variants_get (&bw_editor_results (self)->variants, index);

  if (!variant || bw_editor_play (self))
    return;

  g_autoptr (BwLevel) level =
      bw_level_with_map (bw_editor_level (self), variant->map, variant->line);

  bw_editor_set_selection (self, (BwRect){ 0 });
  bw_editor_begin (self, &(BwInteraction){ &klass, .is_preview = TRUE }, sizeof (BwInteraction));
  bw_editor_update (self, level, FALSE);
}

gboolean
bw_editor_is_previewing (BwEditor *self)
{
  return bw_editor_interaction (self) && bw_editor_interaction (self)->is_preview;
}

gboolean
bw_editor_previews (BwEditor *self, const BwVariant *variant)
{
  return bw_editor_is_previewing (self) && bw_map_equal (variant->map, bw_editor_map (self));
}

void
bw_editor_preview_next_variant (BwEditor *self)
{
  const BwVariants *variants = &bw_editor_results (self)->variants;
  guint next = 0;

  for (guint i = 0; bw_variants_get (variants, i + 1); i++)
    if (bw_editor_previews (self, bw_variants_get (variants, i)))
      next = i + 1;
  if (bw_variants_get (variants, next))
    bw_editor_preview_variant (self, next);
}

void
bw_editor_end_preview (BwEditor *self)
{
  if (bw_editor_is_previewing (self))
    bw_editor_end (self);
}

void
bw_editor_apply_variant (BwEditor *self)
{
  if (!bw_editor_is_previewing (self))
    return;
  bw_editor_interaction (self)->step =
      bw_suggestion_label (bw_editor_results (self)->variants.suggestion);
  bw_editor_finish (self);
}
