#include "editor/levels/level-query.h"

static const char pending_key[] = "bw-pending-query";

typedef struct
{
  BwEditor *editor;
  BwLevelQuery query;
  guint next;
  guint source;
} Pending;

static void
free_pending (gpointer data)
{
  g_autofree Pending *pending = data;

  g_clear_handle_id (&pending->source, g_source_remove);
}

static gboolean
prepare (Pending *pending)
{
  return bw_level_finder_prepare (bw_level_selection_finder (bw_editor_levels (pending->editor)),
                                  bw_editor_collection (pending->editor), &pending->query,
                                  &pending->next);
}

static void
finish (BwEditor *editor, BwLevelQuery query)
{
  /* While the query is still pending, or an edit that lands would put the old one in the field. */
  bw_editor_finish (editor);
  g_object_set_data (G_OBJECT (editor), pending_key, NULL);
  bw_editor_set_query (editor, &query);
}

/* The last step has a turn to itself. */
static gboolean
on_idle (gpointer data)
{
  Pending *pending = data;

  if (pending->next < bw_collection_size (bw_editor_collection (pending->editor)))
    {
      prepare (pending);
      return G_SOURCE_CONTINUE;
    }
  pending->source = 0;
  finish (pending->editor, pending->query);
  return G_SOURCE_REMOVE;
}

const BwLevelQuery *
bw_editor_query (BwEditor *self)
{
  const Pending *pending = g_object_get_data (G_OBJECT (self), pending_key);

  return pending ? &pending->query : bw_level_selection_query (bw_editor_levels (self));
}

gboolean
bw_editor_is_querying (BwEditor *self)
{
  return g_object_get_data (G_OBJECT (self), pending_key) != NULL;
}

void
bw_editor_ask_query (BwEditor *self, const BwLevelQuery *query)
{
  Pending *pending = g_memdup2 (&(Pending){ self, *query }, sizeof *pending);

  g_object_set_data_full (G_OBJECT (self), pending_key, pending, free_pending);
  if (prepare (pending))
    finish (self, pending->query);
  else
    pending->source = g_idle_add (on_idle, pending);
}

void
bw_editor_filter_levels (BwEditor *self, const char *text, BwFilter filter)
{
  BwLevelQuery query = *bw_editor_query (self);

  bw_query_set_text (&query, text);
  query.filter = filter;
  bw_editor_ask_query (self, &query);
}
