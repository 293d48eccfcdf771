#include "app/model/editor-levels.h"

#include <glib/gi18n.h>

static void
commit_and_pick (BwEditor *self, const BwCollection *next, const char *name, guint first,
                 guint count)
{
  g_autoptr (GArray) indices = bw_indices_new (first, count);

  bw_editor_commit (self, next, name, first, NULL);
  if (count > 1)
    bw_editor_pick_levels (self, indices, first);
}

void
bw_editor_insert_levels (BwEditor *self, const GPtrArray *levels, const char *name)
{
  guint index = bw_indices_get (self->picked, self->picked->len - 1) + 1;
  g_autoptr (GError) error = NULL;
  g_autoptr (BwCollection) next =
      bw_collection_insert (bw_editor_collection (self), index, levels, &error);

  if (next)
    commit_and_pick (self, next, name, index, levels->len);
  else
    bw_editor_notice (self, error->message);
}

void
bw_editor_add_level (BwEditor *self, const BwKind *kind)
{
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  g_ptr_array_add (levels, kind->new_level ());
  bw_editor_insert_levels (self, levels, _("Add Level"));
}

void
bw_editor_duplicate_levels (BwEditor *self)
{
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  for (guint i = 0; i < self->picked->len; i++)
    g_ptr_array_add (levels, bw_level_duplicate (bw_collection_get (
                                 bw_editor_collection (self), bw_indices_get (self->picked, i))));
  bw_editor_insert_levels (self, levels, _("Duplicate"));
}

void
bw_editor_delete_levels (BwEditor *self)
{
  const BwCollection *collection = bw_editor_collection (self);
  guint left = bw_collection_size (collection) - self->picked->len;
  g_autoptr (GPtrArray) fresh = bw_levels_new ();

  if (left == 0)
    g_ptr_array_add (fresh, self->level->kind->new_level ());

  g_autoptr (BwCollection) next = left > 0 ? bw_collection_remove (collection, self->picked)
                                           : bw_collection_with_levels (collection, fresh);

  bw_editor_commit (self, next,
                    _("Delete"),
                       MIN (bw_indices_get (self->picked, 0), bw_collection_size (next) - 1), NULL);
}

void
bw_editor_move_levels (BwEditor *self, guint to)
{
  guint count = self->picked->len;

  to = MIN (to, bw_collection_size (bw_editor_collection (self)) - count);
  if (bw_indices_get (self->picked, 0) == to
      && bw_indices_get (self->picked, count - 1) == to + count - 1)
    return;

  g_autoptr (BwCollection) next =
      bw_collection_move (bw_editor_collection (self), self->picked, to);

  commit_and_pick (self, next, _("Reorder"), to, count);
}

const BwTexts *
bw_editor_texts (BwEditor *self, BwOwner owner)
{
  return owner == BW_OF_LEVEL ? &self->level->texts : &bw_editor_collection (self)->texts;
}

void
bw_editor_set_text (BwEditor *self, BwOwner owner, BwText which, const char *value)
{
  static const char *const names[BW_N_TEXTS] = {
    N_("Rename"), N_("Set Author"), N_("Edit Notes"), N_("Edit Notes") };
  g_autofree char *clean = bw_text_clean (which, value);
  g_autofree char *run =
      g_strdup_printf ("text %d %u", which, owner == BW_OF_LEVEL ? self->level->id : 0);

  if (g_str_equal (clean, bw_texts_get (bw_editor_texts (self, owner), which)))
    return;
  if (owner == BW_OF_LEVEL)
    {
      g_autoptr (BwLevel) next = bw_level_copy (self->level);

      bw_texts_set (&next->texts, which, clean);
      bw_editor_commit_level (self, next, _(names[which]), run);
    }
  else
    {
      g_autoptr (BwCollection) next =
          bw_collection_with_text (bw_editor_collection (self), which, clean);

      bw_editor_commit (self, next, _(names[which]), self->index, run);
    }
}

void
bw_editor_drop_levels (BwEditor *self, guint index)
{
  guint above = 0;

  while (above < self->picked->len && bw_indices_get (self->picked, above) < index)
    above++;
  if (above == self->picked->len || bw_indices_get (self->picked, above) != index)
    bw_editor_move_levels (self, index - above + (above > 0));
}

void
bw_editor_sort_levels (BwEditor *self, BwSortKey key)
{
  g_autoptr (BwCollection) next = bw_collection_sort (bw_editor_collection (self), key);

  bw_editor_commit_order (self, next);
}

void
bw_editor_commit_order (BwEditor *self, const BwCollection *next)
{
  guint index = 0;

  while (bw_collection_get (next, index) != self->level)
    index++;
  if (next == bw_editor_collection (self))
    bw_editor_notice (self, _("Nothing to change"));
  else
    bw_editor_commit (self, next, _("Sort"), index, NULL);
}

void
bw_editor_keep_variant (BwEditor *self)
{
  g_autoptr (GPtrArray) levels = bw_levels_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *title = g_strdup_printf (_("%s (variant)"), bw_level_title (self->level));
  BwLevel *variant = bw_level_duplicate (self->level);

  if (bw_texts_has (&variant->texts, BW_TEXT_TITLE))
    bw_texts_set (&variant->texts, BW_TEXT_TITLE, title);
  g_ptr_array_add (levels, variant);

  g_autoptr (BwCollection) next =
      bw_collection_insert (bw_editor_collection (self), self->index + 1, levels, &error);

  if (next)
    bw_editor_commit (self, next, _("Keep as Variant"), self->index, NULL);
  bw_editor_notice (self, next ? _("A copy is kept after this level") : error->message);
}

void
bw_editor_set_authors (BwEditor *self, const char *author)
{
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (bw_editor_collection (self));
  g_autoptr (GArray) picked = g_array_ref (self->picked);

  for (guint i = 0; i < picked->len; i++)
    {
      g_autoptr (BwLevel) old = g_ptr_array_index (levels, bw_indices_get (picked, i));
      BwLevel *level = bw_level_copy (old);

      bw_texts_set (&level->texts, BW_TEXT_AUTHOR, author);
      levels->pdata[bw_indices_get (picked, i)] = level;
    }

  g_autoptr (BwCollection) next = bw_collection_with_levels (bw_editor_collection (self), levels);

  bw_editor_commit (self, next, _("Set Author"), self->index, NULL);
  bw_editor_pick_levels (self, picked, self->index);
}
