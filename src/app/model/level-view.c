#include "app/model/level-view.h"

static void
forget_matches (BwLevelView *view)
{
  g_clear_pointer (&view->indices, g_array_unref);
  g_clear_pointer (&view->ids, g_array_unref);
}

void
bw_level_view_clear (BwLevelView *view)
{
  forget_matches (view);
  g_clear_pointer (&view->text, g_free);
}

static void
search (BwLevelView *view, const BwCollection *collection)
{
  forget_matches (view);
  view->size = bw_collection_size (collection);
  if (!view->text || (!*view->text && view->filter == BW_SHOW_ALL))
    return;
  view->indices = bw_collection_find (collection, view->text, view->filter);
  view->ids = bw_indices_new (0, 0);
  for (guint row = 0; row < view->indices->len; row++)
    g_array_append_vals (
        view->ids, &bw_collection_get (collection, bw_indices_get (view->indices, row))->id, 1);
}

void
bw_level_view_set_query (BwLevelView *view, const BwCollection *collection, const char *text,
                         BwFilter filter)
{
  g_free (view->text);
  view->text = g_strdup (text);
  view->filter = filter;
  search (view, collection);
}

void
bw_level_view_follow (BwLevelView *view, const BwCollection *collection)
{
  gboolean in_place = view->size == bw_collection_size (collection);

  for (guint row = 0; in_place && view->indices && row < view->indices->len; row++)
    in_place = bw_collection_get (collection, bw_indices_get (view->indices, row))->id
               == bw_indices_get (view->ids, row);
  if (!in_place)
    search (view, collection);
}

guint
bw_level_view_count (const BwLevelView *view)
{
  return view->indices ? view->indices->len : view->size;
}

guint
bw_level_view_index (const BwLevelView *view, guint row)
{
  return view->indices ? bw_indices_get (view->indices, row) : row;
}

static int
compare_indices (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a > *(const guint *) b) - (*(const guint *) a < *(const guint *) b);
}

gboolean
bw_level_view_find_row (const BwLevelView *view, guint index, guint *row)
{
  *row = index;
  return !view->indices || g_array_binary_search (view->indices, &index, compare_indices, row);
}
