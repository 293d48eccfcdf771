#include "core/history.h"

struct BwHistory
{
  GArray *steps;
  guint position;
};

static void
clear_step (BwStep *step)
{
  bw_collection_unref (step->snapshot);
  g_free (step->name);
}

static void
append (BwHistory *history, BwStep step)
{
  history->position = history->steps->len;
  g_array_append_val (history->steps, step);
}

BwHistory *
bw_history_new (const BwCollection *first, const char *name)
{
  BwHistory *history = g_new0 (BwHistory, 1);

  history->steps = g_array_new (FALSE, FALSE, sizeof (BwStep));
  g_array_set_clear_func (history->steps, (GDestroyNotify) clear_step);
  append (history, (BwStep){ bw_collection_ref (first), g_strdup (name) });
  return history;
}

void
bw_history_free (BwHistory *history)
{
  g_array_unref (history->steps);
  g_free (history);
}

void
bw_history_push (BwHistory *history, const BwStep *step)
{
  BwStep copy = { bw_collection_ref (step->snapshot), g_strdup (step->name), step->level_before,
                  step->level_after };

  g_array_set_size (history->steps, history->position + 1);
  append (history, copy);
}

void
bw_history_amend (BwHistory *history, const BwCollection *snapshot)
{
  BwStep *step = &g_array_index (history->steps, BwStep, history->position);
  BwCollection *old = step->snapshot;

  step->snapshot = bw_collection_ref (snapshot);
  bw_collection_unref (old);
  g_array_set_size (history->steps, history->position + 1);
}

guint
bw_history_jump (BwHistory *history, guint position)
{
  g_return_val_if_fail (position < history->steps->len, 0);

  gboolean back = position < history->position;

  history->position = position;
  return back ? bw_history_step (history, position + 1)->level_before
              : bw_history_step (history, position)->level_after;
}

guint
bw_history_length (const BwHistory *history)
{
  return history->steps->len;
}

guint
bw_history_position (const BwHistory *history)
{
  return history->position;
}

const BwStep *
bw_history_step (const BwHistory *history, guint position)
{
  return &g_array_index (history->steps, BwStep, position);
}

const BwCollection *
bw_history_current (const BwHistory *history)
{
  return bw_history_step (history, history->position)->snapshot;
}
