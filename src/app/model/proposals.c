#include "app/model/proposals.h"

#include <glib/gi18n.h>

#include "app/model/editor-paint.h"
#include "app/model/editor-selection.h"
#include "app/model/live-verdict.h"

typedef struct
{
  BwMap *map, *locked;
  BwSuggestion suggestion;
  BwLimits limits;
  GAsyncQueue *lists; /* each better than the one before */
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  bw_map_unref (search->map);
  bw_map_unref (search->locked);
  g_async_queue_unref (search->lists);
  g_free (search);
}

static void
post (GPtrArray *variants, gpointer lists)
{
  g_async_queue_push (lists, g_ptr_array_ref (variants));
}

static void
run (gpointer data, const atomic_bool *cancel)
{
  const Search *search = data;
  BwSolveOptions options = bw_limits_to_options (search->limits, cancel);
  BwRequest request = { search->suggestion, search->locked->cells, BW_MAX_PROPOSALS, post,
                        search->lists };

  options.threads = g_get_num_processors ();
  g_async_queue_push (search->lists, bw_suggest (search->map, &request, &options));
}

static void
tell (const BwProposals *self)
{
  bw_editor_changed (self->editor, BW_CHANGE_ASSISTANT);
}

static void
collect (gpointer owner, gpointer data)
{
  BwProposals *self = owner;
  const Search *search = data;
  gboolean has_news = !self->work;

  for (GPtrArray *list; (list = g_async_queue_try_pop (search->lists)); has_news = TRUE)
    {
      g_clear_pointer (&self->variants, g_ptr_array_unref);
      self->variants = list;
    }
  if (has_news)
    tell (self);
}

static void
forget (BwProposals *self)
{
  bw_work_cancel (&self->work);
  g_clear_pointer (&self->level, bw_level_unref);
  g_clear_pointer (&self->variants, g_ptr_array_unref);
  g_clear_pointer (&self->preview, bw_level_unref);
}

gboolean
bw_proposals_follow (BwProposals *self)
{
  const BwLevel *level = self->editor->level;

  if (self->level && (self->level->id != level->id || !bw_level_same_design (self->level, level)))
    forget (self);
  else if (self->preview && self->preview != self->editor->shown)
    g_clear_pointer (&self->preview, bw_level_unref);
  else
    return FALSE;
  return TRUE;
}

/* The live verdict's, which may be of a preview by now. */
static const BwAnswer *
find_answer (const BwProposals *self)
{
  const BwFinding *finding = bw_findings_search (self->editor->live->findings, self->editor->level);

  return finding ? finding->answer : NULL;
}

static const char *
find_objection (const BwProposals *self, BwSuggestion suggestion)
{
  const BwAnswer *answer = find_answer (self);
  BwVerdict verdict = answer ? answer->verdict : BW_VERDICT_UNKNOWN;

  if (!self->editor->level->kind->needs_solver)
    return _("This is no box level");
  if (suggestion == BW_SUGGEST_REPAIR)
    return verdict == BW_VERDICT_SOLVABLE ? _("The level can already be solved.") : NULL;
  if (suggestion != BW_SUGGEST_FARTHEST && verdict == BW_VERDICT_UNSOLVABLE)
    return _("The level is unsolvable. Repair it first.");
  return NULL;
}

gboolean
bw_proposals_ask (BwProposals *self, BwSuggestion suggestion)
{
  static const BwWorkClass klass = { run, collect, NULL, search_free, collect };
  const char *objection = find_objection (self, suggestion);

  if (objection)
    {
      bw_editor_notice (self->editor, objection);
      return FALSE;
    }
  bw_proposals_end_preview (self);
  forget (self);
  self->level = bw_level_ref (self->editor->level);
  self->suggestion = suggestion;

  Search *search = g_new (Search, 1);

  *search = (Search){ bw_map_ref (self->level->map), bw_locks_dup_map (self->locks, self->level),
                      suggestion, self->editor->live->limits,
                      g_async_queue_new_full ((GDestroyNotify) g_ptr_array_unref) };
  bw_work_start (&self->work, &klass, self, search, 0);
  tell (self);
  return TRUE;
}

void
bw_proposals_stop (BwProposals *self)
{
  bw_work_cancel (&self->work);
}

const BwVariant *
bw_proposals_get (const BwProposals *self, guint index)
{
  return self->variants && index < self->variants->len ? self->variants->pdata[index] : NULL;
}

gboolean
bw_proposals_is_previewed (const BwProposals *self, guint index)
{
  const BwVariant *variant = bw_proposals_get (self, index);

  return variant && self->preview && bw_map_equal (variant->map, self->preview->map);
}

void
bw_proposals_preview (BwProposals *self, guint index)
{
  BwEditor *editor = self->editor;

  if (editor->play || !bw_proposals_get (self, index))
    return;
  if (!self->preview)
    bw_editor_cancel (editor);
  bw_editor_deselect (editor);

  const BwVariant *variant = bw_proposals_get (self, index);
  g_auto (BwSolution) solution = bw_solution_make (BW_ROLE_SOLUTION, NULL, variant->line);

  g_clear_pointer (&self->preview, bw_level_unref);
  self->preview = bw_level_copy (editor->level);
  bw_level_set_map (self->preview, variant->map);
  if (!bw_level_has_solution (self->preview, &solution))
    bw_level_add_solution (self->preview, &solution);
  bw_editor_preview (editor, self->preview);
  tell (self);
}

void
bw_proposals_preview_next (BwProposals *self)
{
  guint next = 0;

  for (guint i = 0; bw_proposals_get (self, i + 1); i++)
    if (bw_proposals_is_previewed (self, i))
      next = i + 1;
  bw_proposals_preview (self, next);
}

gboolean
bw_proposals_end_preview (BwProposals *self)
{
  if (!self->preview)
    return FALSE;
  bw_editor_preview (self->editor, self->editor->level);
  tell (self);
  return TRUE;
}

void
bw_proposals_apply (BwProposals *self)
{
  g_autoptr (BwLevel) next = g_steal_pointer (&self->preview);

  if (next)
    bw_editor_commit_level (self->editor, next, bw_suggestion_label (self->suggestion), NULL);
}

/* Variants that were found under other locks are no answer any more. */
static void
locks_changed (BwProposals *self)
{
  bw_proposals_end_preview (self);
  forget (self);
  tell (self);
}

void
bw_proposals_toggle_lock (BwProposals *self)
{
  BwEditor *editor = self->editor;
  BwPoint at = editor->has_pointer && bw_map_contains (editor->level->map, editor->pointer)
                   ? editor->pointer
                   : editor->cursor;

  bw_locks_toggle (self->locks, editor->level,
                   bw_editor_has_selection (editor) ? editor->selection
                                                    : (BwRect){ at.x, at.y, 1, 1 });
  locks_changed (self);
}

gboolean
bw_proposals_unlock_all (BwProposals *self)
{
  if (!bw_locks_clear (self->locks, self->editor->level))
    return FALSE;
  locks_changed (self);
  return TRUE;
}

const char *
bw_suggestion_label (BwSuggestion suggestion)
{
  switch (suggestion)
    {
    case BW_SUGGEST_HARDER:
      return _("Make It Harder");
    case BW_SUGGEST_FARTHEST:
      return _("Farthest Start");
    case BW_SUGGEST_REPAIR:
      return _("Repair");
    default:
      return _("Tighten");
    }
}

const char *
bw_proposals_describe (const BwProposals *self)
{
  if (self->work)
    return _("Searching…");
  return bw_proposals_get (self, 0) ? _("Click one to preview it.") : _("No variant was found.");
}

char *
bw_proposals_describe_pushes (const BwProposals *self, const BwVariant *variant)
{
  const BwAnswer *before = find_answer (self);
  guint pushes = variant->pushes;

  if (!variant->optimal)
    return g_strdup_printf (ngettext ("At most %u push", "At most %u pushes", pushes), pushes);

  g_autofree char *count = g_strdup_printf (ngettext ("%u push", "%u pushes", pushes), pushes);

  if (!before || !before->line || !before->optimal || before->pushes == pushes)
    return g_steal_pointer (&count);
  return g_strdup_printf ("%s (%+d)", count, (int) pushes - (int) before->pushes);
}

BwProposals *
bw_proposals_new (BwEditor *editor)
{
  BwProposals *self = g_new (BwProposals, 1);

  *self = (BwProposals){ editor, bw_locks_new () };
  return self;
}

void
bw_proposals_free (BwProposals *self)
{
  forget (self);
  bw_locks_free (self->locks);
  g_free (self);
}
