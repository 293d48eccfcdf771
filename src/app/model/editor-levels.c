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
