#include "assist/duplicates.h"

#include <string.h>

#include "solver/parallel.h"

/* The bits of a number that picks one of the eight rotations and reflections. */
enum
{
  FLIP_X = 1 << 0,
  FLIP_Y = 1 << 1,
  TRANSPOSE = 1 << 2,
  N_TURNS = 1 << 3
};

/* A rectangle of cells, read in some order. */
typedef struct
{
  const guint8 *first;
  int width, height;
  gssize across, down;
} View;

typedef struct
{
  const BwKind *kind;
  gint64 width, settings[BW_MAX_SETTINGS];
} Header;

static View
turn (View view, guint how)
{
  if (how & FLIP_X)
    {
      view.first += (view.width - 1) * view.across;
      view.across = -view.across;
    }
  if (how & FLIP_Y)
    {
      view.first += (view.height - 1) * view.down;
      view.down = -view.down;
    }
  return how & TRANSPOSE ? (View){ view.first, view.height, view.width, view.down, view.across }
                         : view;
}

static int
compare (View a, View b)
{
  int order = a.width - b.width;

  for (int y = 0; y < a.height && !order; y++)
    for (int x = 0; x < a.width && !order; x++)
      order = a.first[y * a.down + x * a.across] - b.first[y * b.down + x * b.across];
  return order;
}

static GBytes *
write_least_turn (const BwLevel *level, View view)
{
  gsize size = sizeof (Header) + (gsize) view.width * view.height;
  Header *header = g_malloc0 (size);
  guint8 *out = (guint8 *) (header + 1);
  View least = view;

  for (guint how = 1; how < N_TURNS; how++)
    if (compare (turn (view, how), least) < 0)
      least = turn (view, how);
  header->kind = level->kind;
  header->width = least.width;
  memcpy (header->settings, level->settings, sizeof header->settings);
  for (int y = 0; y < least.height; y++)
    for (int x = 0; x < least.width; x++)
      *out++ = least.first[y * least.down + x * least.across];
  return g_bytes_new_take (header, size);
}

GBytes *
bw_level_dup_canonical_form (const BwLevel *level)
{
  g_autoptr (BwMap) map = level->kind->canonical_form ? level->kind->canonical_form (level->map)
                                                      : bw_map_ref (level->map);

  return write_least_turn (level, (View){ map->cells, map->width, map->height, 1, map->width });
}

typedef struct
{
  const GPtrArray *levels;
  const atomic_bool *cancel;
  GPtrArray *canonical_forms;
} Batch;

static void
find_canonical_form (guint index, gpointer data)
{
  const Batch *batch = data;

  if (!batch->cancel || !atomic_load (batch->cancel))
    batch->canonical_forms->pdata[index] =
        bw_level_dup_canonical_form (batch->levels->pdata[index]);
}

GPtrArray *
bw_find_duplicates (const GPtrArray *levels, guint threads, const atomic_bool *cancel)
{
  g_autoptr (GPtrArray) canonical_forms =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  g_ptr_array_set_size (canonical_forms, (int) levels->len);
  bw_parallel_for (levels->len, threads, find_canonical_form,
                   &(Batch){ levels, cancel, canonical_forms });
  if (cancel && atomic_load (cancel))
    return NULL;

  /* From a canonical form to the first index that has it, plus one. */
  g_autoptr (GHashTable) firsts = g_hash_table_new (g_bytes_hash, g_bytes_equal);
  g_autofree GArray **group_of = g_new0 (GArray *, levels->len);
  GPtrArray *groups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  for (guint i = 0; i < levels->len; i++)
    {
      guint first = GPOINTER_TO_UINT (g_hash_table_lookup (firsts, canonical_forms->pdata[i]));

      if (first-- == 0)
        {
          g_hash_table_insert (firsts, canonical_forms->pdata[i], GUINT_TO_POINTER (i + 1));
          continue;
        }
      if (!group_of[first])
        {
          group_of[first] = g_array_new (FALSE, FALSE, sizeof (guint));
          g_array_append_val (group_of[first], first);
        }
      g_array_append_val (group_of[first], i);
    }
  for (guint i = 0; i < levels->len; i++)
    if (group_of[i])
      g_ptr_array_add (groups, group_of[i]);
  return groups;
}
