#include "editor/commands/collection-edits.h"

#include <glib/gi18n-lib.h>

#include "core/credit.h"
#include "core/titles.h"
#include "editor/commands/reports.h"

enum
{
  SORT_PRECISION = 1000000
};

static BwCollection *
insert (BwChange *change, const GPtrArray *levels)
{
  if (change->picked->len > 0)
    change->show = bw_indices_get (change->picked, change->picked->len - 1);
  change->pick = bw_indices_new (++change->show, levels->len);
  return bw_collection_insert (change->collection, change->show, levels, &change->error);
}

static BwCollection *
insert_given (BwChange *change)
{
  return insert (change, change->data);
}

gboolean
bw_editor_insert_levels (BwEditor *self, const GPtrArray *levels, const char *name)
{
  return bw_editor_commit (self, (BwChange){ name, NULL, insert_given, levels });
}

static void
set_author (GPtrArray *levels, guint index, const char *author)
{
  g_autoptr (BwLevel) old = levels->pdata[index];
  BwLevel *level = bw_level_copy (old);

  bw_texts_set (&level->texts, BW_TEXT_AUTHOR, author);
  levels->pdata[index] = level;
}

gboolean
bw_editor_insert_foreign_levels (BwEditor *self, GPtrArray *levels, const char *name)
{
  bw_levels_settle_credit (levels, &bw_editor_collection (self)->texts, FALSE);
  return bw_editor_insert_levels (self, levels, name);
}

void
bw_editor_import (BwEditor *self, const BwLoaded *loaded, gboolean is_own, const char *name)
{
  if (bw_texts_are_reported (&loaded->collection->texts))
    {
      BwEditor *home = bw_editor_find_home_of_report (self, loaded->collection);

      bw_editor_take_report (home ? home : self, loaded->collection);
      return;
    }

  g_autoptr (GArray) all = bw_indices_new (0, bw_collection_size (loaded->collection));
  g_autoptr (GPtrArray) levels = bw_collection_dup_credited (loaded->collection, all);
  g_autofree char *news =
      g_strdup_printf (ngettext ("Added %u level", "Added %u levels", levels->len), levels->len);

  bw_levels_settle_credit (levels, &bw_editor_collection (self)->texts, is_own);
  if (bw_editor_insert_levels (self, levels, name))
    bw_editor_notice (self, loaded->warnings->len > 0 ? loaded->warnings->pdata[0] : news);
}

void
bw_editor_add_level (BwEditor *self, const BwKind *kind)
{
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  g_ptr_array_add (levels, kind->new_level ());
  bw_editor_insert_levels (self, levels, _ ("Add Level"));
}

static BwCollection *
duplicate (BwChange *change)
{
  g_autoptr (GPtrArray) levels = bw_levels_new ();

  for (guint i = 0; i < change->picked->len; i++)
    g_ptr_array_add (levels, bw_level_duplicate (bw_collection_get (
                                 change->collection, bw_indices_get (change->picked, i))));
  return levels->len > 0 ? insert (change, levels) : NULL;
}

void
bw_editor_duplicate_levels (BwEditor *self)
{
  bw_editor_commit (self, (BwChange){ _ ("Duplicate"), NULL, duplicate });
}

static BwCollection *
keep_variant (BwChange *change)
{
  g_autoptr (GPtrArray) levels = bw_levels_new ();
  g_autofree char *title = g_strdup_printf (_ ("%s (variant)"), bw_level_title (change->level));
  BwLevel *variant = bw_level_duplicate (change->level);

  if (bw_texts_has (&variant->texts, BW_TEXT_TITLE))
    bw_texts_set (&variant->texts, BW_TEXT_TITLE, title);
  g_ptr_array_add (levels, variant);
  change->news = _ ("A copy is kept after this level");
  return bw_collection_insert (change->collection, change->show + 1, levels, &change->error);
}

void
bw_editor_keep_variant (BwEditor *self)
{
  bw_editor_commit (self, (BwChange){ _ ("Keep as Variant"), NULL, keep_variant });
}

static BwCollection *
delete_picked (BwChange *change)
{
  g_autoptr (GPtrArray) fresh = bw_levels_new ();

  if (change->picked->len == 0)
    return NULL;
  change->show = bw_indices_get (change->picked, 0);
  /* With none picked, the next level that the filter shows is. */
  change->pick = bw_indices_new (0, change->picked->len == bw_collection_size (change->collection));
  if (change->pick->len == 0)
    return bw_collection_remove (change->collection, change->picked);
  g_ptr_array_add (fresh, change->level->kind->new_level ());
  return bw_collection_with_levels (change->collection, fresh);
}

void
bw_editor_delete_levels (BwEditor *self)
{
  guint count = bw_editor_picked (self)->len;
  g_autofree char *news =
      g_strdup_printf (ngettext ("Deleted %u level", "Deleted %u levels", count), count);

  bw_editor_commit (self, (BwChange){ _ ("Delete"), NULL, delete_picked, .removal = news });
}

static BwCollection *
move (BwChange *change)
{
  guint count = change->picked->len;
  guint to = MIN (change->value, bw_collection_size (change->collection) - count);

  /* The lists would show no change. */
  if (bw_query_sorts (bw_editor_query (change->editor)))
    {
      bw_editor_notice (change->editor, _ ("Levels cannot be moved while the view is sorted"));
      return NULL;
    }
  if (count == 0
      || (bw_indices_get (change->picked, 0) == to
          && bw_indices_get (change->picked, count - 1) == to + count - 1))
    return NULL;
  change->show = to;
  change->pick = bw_indices_new (to, count);
  return bw_collection_move (change->collection, change->picked, to);
}

void
bw_editor_move_levels (BwEditor *self, guint to)
{
  bw_editor_commit (self, (BwChange){ _ ("Reorder"), NULL, move, .value = to });
}

static BwCollection *
drop (BwChange *change)
{
  const GArray *picked = change->picked;
  guint above = 0;

  while (above < picked->len && bw_indices_get (picked, above) < change->value)
    above++;
  if (above < picked->len && bw_indices_get (picked, above) == change->value)
    return NULL;
  change->value -= above - (above > 0);
  return move (change);
}

void
bw_editor_drop_levels (BwEditor *self, guint index)
{
  bw_editor_commit (self, (BwChange){ _ ("Reorder"), NULL, drop, .value = index });
}

static gint64
rank_by_difficulty (const BwLevel *level, gpointer ratings)
{
  double difficulty = bw_ratings_difficulty (ratings, level);

  return difficulty < 0 ? G_MAXINT64 : (gint64) (difficulty * SORT_PRECISION);
}

/* By the ratings in `data`, or else by the key. The current level stays current. */
static BwCollection *
sort (BwChange *change)
{
  BwCollection *next = change->data ? bw_collection_sort_by (change->collection, rank_by_difficulty,
                                                             (gpointer) change->data)
                                    : bw_collection_sort (change->collection, change->value);

  for (change->show = 0; bw_collection_get (next, change->show) != change->level;)
    change->show++;
  return next;
}

void
bw_editor_sort_levels (BwEditor *self, BwSortKey key)
{
  bw_editor_forget_order (self);
  bw_editor_commit (self, (BwChange){ _ ("Sort"), NULL, sort, .value = key });
}

static const char rated_key[] = "bw-rated";

/* Not under the hands of a user who has gone on to something else. */
static void
sort_rated (gpointer editor)
{
  g_autoptr (BwCollection) rated = g_object_steal_data (editor, rated_key);

  if (rated != bw_editor_collection (editor) || bw_editor_interaction (editor))
    bw_editor_notice (editor, _ ("The estimates are ready. Sort again to use them."));
  else
    bw_editor_commit (editor,
                      (BwChange){ _ ("Sort"), NULL, sort, &bw_editor_results (editor)->ratings });
}

void
bw_editor_sort_by_difficulty (BwEditor *self)
{
  BwCollection *rated = bw_collection_ref (bw_document_read (bw_editor_document (self)));

  bw_editor_forget_order (self);
  g_object_set_data_full (G_OBJECT (self), rated_key, rated, (GDestroyNotify) bw_collection_unref);
  bw_analysis_rate (bw_editor_analysis (self), rated, sort_rated, self);
}

void
bw_editor_forget_order (BwEditor *self)
{
  BwLevelQuery query = *bw_editor_query (self);

  if (!bw_query_sorts (&query))
    return;
  query.order = BW_COLUMN_NUMBER;
  query.descends = FALSE;
  bw_editor_ask_query (self, &query);
}

static BwCollection *
apply_order (BwChange *change)
{
  BwLevelSelection *levels = bw_editor_levels (change->editor);
  g_autoptr (GArray) order = bw_indices_new (0, bw_collection_size (change->collection));
  g_autoptr (GArray) pick = bw_indices_new (0, 0);
  gboolean has_moved = FALSE;

  for (guint place = 0, row = 0; place < order->len; place++)
    if (bw_level_selection_is_shown (levels, place))
      {
        guint index = bw_level_selection_index (levels, row++);

        g_array_index (order, guint, place) = index;
        has_moved |= index != place;
        if (index == bw_level_selection_current (levels))
          change->show = place;
        if (bw_level_selection_is_picked (levels, index))
          g_array_append_val (pick, place);
      }
  if (!has_moved)
    return NULL;
  change->pick = g_steal_pointer (&pick);
  return bw_collection_pick (change->collection, order);
}

void
bw_editor_apply_order (BwEditor *self)
{
  bw_editor_commit (self, (BwChange){ _ ("Sort"), NULL, apply_order });
  bw_editor_forget_order (self);
}

static BwCollection *
retitle (BwChange *change)
{
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (change->collection);
  gboolean has_changed = FALSE;

  for (guint i = 0; i < change->picked->len; i++)
    {
      gpointer *place = &levels->pdata[bw_indices_get (change->picked, i)];
      g_autoptr (BwLevel) old = *place;
      g_autofree char *title =
          bw_title_from_pattern (change->data, bw_level_title (old), change->value + i);
      BwLevel *level = *place = bw_level_copy (old);

      bw_texts_set (&level->texts, BW_TEXT_TITLE, title);
      has_changed |= !g_str_equal (title, bw_level_title (old));
    }
  if (!has_changed)
    return NULL;
  change->pick = g_array_copy ((GArray *) change->picked);
  return bw_collection_with_levels (change->collection, levels);
}

void
bw_editor_retitle_levels (BwEditor *self, const char *pattern, guint first)
{
  bw_editor_commit (self, (BwChange){ _ ("Retitle"), NULL, retitle, pattern, first });
}

static BwCollection *
set_authors (BwChange *change)
{
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (change->collection);

  for (guint i = 0; i < change->picked->len; i++)
    set_author (levels, bw_indices_get (change->picked, i), change->data);
  change->pick = g_array_copy ((GArray *) change->picked);
  return change->picked->len > 0 ? bw_collection_with_levels (change->collection, levels) : NULL;
}

void
bw_editor_set_authors (BwEditor *self, const char *author)
{
  bw_editor_commit (self, (BwChange){ _ ("Set Author"), NULL, set_authors, author });
}

const BwTexts *
bw_editor_texts (BwEditor *self, BwOwner owner)
{
  return owner == BW_OF_LEVEL ? &bw_editor_level (self)->texts
                              : &bw_editor_collection (self)->texts;
}

static BwLevel *
set_level_text (BwChange *change)
{
  BwLevel *next = bw_level_copy (change->level);

  bw_texts_set (&next->texts, change->value, change->data);
  return next;
}

static BwCollection *
set_collection_text (BwChange *change)
{
  return bw_collection_with_text (change->collection, change->value, change->data);
}

void
bw_editor_set_text (BwEditor *self, BwOwner owner, BwText which, const char *value)
{
  const char *names[BW_N_TEXTS] = { _ ("Rename"), _ ("Set Author"), _ ("Edit Notes"),
                                    _ ("Edit Notes") };
  gboolean of_level = owner == BW_OF_LEVEL;
  g_autofree char *clean = bw_text_clean (which, value);
  g_autofree char *run =
      g_strdup_printf ("text %d %u", which, of_level ? bw_editor_level (self)->id : 0);

  if (!g_str_equal (clean, bw_texts_get (bw_editor_texts (self, owner), which)))
    bw_editor_commit (self, (BwChange){ names[which], of_level ? set_level_text : NULL,
                                        of_level ? NULL : set_collection_text, clean, which, run });
}
