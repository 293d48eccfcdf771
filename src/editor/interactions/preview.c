#include "editor/interactions/preview.h"

#include "editor/commands/level-edits.h"
#include "editor/interactions/floating.h"

typedef struct
{
  BwInteraction base;
  char *lurd; /* that the shown level has, for Apply to record */
} Preview;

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

static void
clear (BwInteraction *self)
{
  g_signal_handlers_disconnect_by_data (bw_editor_analysis (self->editor), self);
  g_free (((Preview *) self)->lurd);
}

static void
show (Preview *self, const BwMap *map, const char *lurd)
{
  BwEditor *editor = self->base.editor;
  g_autoptr (BwLevel) level = bw_level_with_map (bw_editor_level (editor), map, lurd);

  g_free (self->lurd);
  self->lurd = g_strdup (lurd);
  bw_editor_update (editor, level, FALSE);
}

/* The side panel has the figures of the verdict's solution, which gets shorter meanwhile. */
static void
follow_verdict (Preview *self)
{
  const BwFinding *finding = bw_editor_results (self->base.editor)->level.finding;

  if (finding && finding->answer->lurd && !g_str_equal (finding->answer->lurd, self->lurd))
    show (self, finding->map, finding->answer->lurd);
}

void
bw_editor_preview_variant (BwEditor *self, guint index)
{
  static const BwInteractionClass klass = { press, .act = act, .cancel = cancel, .clear = clear };

  /* An edit that lands now takes the variants with it. */
  bw_editor_finish (self);

  const BwVariants *variants = &bw_editor_results (self)->variants;
  const BwVariant *variant = bw_variants_get (variants, index);

  if (!variant || bw_editor_play (self))
    return;
  bw_editor_set_selection (self, (BwRect){ 0 });

  Preview start = { { &klass, .is_preview = TRUE } };
  Preview *preview = (Preview *) bw_editor_begin (self, &start.base, sizeof start);

  show (preview, variant->map, variant->lurd);
  /* A shortcut is closed for the sake of the intended solution. */
  if (variants->suggestion == BW_SUGGEST_SEALED)
    return;
  g_signal_connect_swapped (bw_editor_analysis (self), "findings", G_CALLBACK (follow_verdict),
                            preview);
  follow_verdict (preview);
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
