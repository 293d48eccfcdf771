/* A level is found by its board. One that has been edited since is found by its title or its
 * number, if the boards are still alike. Numbers, and titles such as "Level 1", recur in every
 * collection. So they count for little, unless the report is "at home": its title or an unchanged
 * level shows that it is for this collection. */
#include "editor/commands/report-match.h"

#include "assist/earlier.h"
#include "boxes/field.h"
#include "boxes/tidy.h"
#include "core/kind.h"
#include "core/property.h"
#include "formats/sok/xsb-board.h"

/* The likeness that an edited level needs: in a collection that the report is known to be for, and
 * in any other. Unrelated small levels of one size reach about 0.5, and an edit of two cells leaves
 * one of them more than 0.8. */
static const double least_likeness_at_home = 0.5, least_likeness_elsewhere = 0.75;

char *
bw_report_dup_board (const BwLevel *level)
{
  g_autoptr (BwMap) enclosed = bw_map_close_open_edge (level->map, &(BwPoint){ 0 });
  g_autoptr (BwMap) plain = bw_xsb_reduce_map (enclosed ? enclosed : level->map);
  BwRect content = bw_map_content (plain);
  g_autoptr (BwMap) cut =
      bw_map_reframe (plain, content.width > 0 ? content : bw_map_bounds (plain));
  GString *text = g_string_new (NULL);

  bw_xsb_append_board (text, cut, FALSE);
  return g_string_free (text, FALSE);
}

/* Returns the share of cells that are the same in both maps, among those in either play area. A
 * box, a slot or a man counts twice, since two rooms agree in most of their floor by chance. */
static double
measure_likeness (const BwMap *old, const BwMap *map)
{
  BwPoint shift = bw_earlier_find_shift (old, map);
  g_autoptr (BwField) before = bw_field_new (old);
  g_autoptr (BwField) after = bw_field_new (map);
  int same = 0;
  int all = 0;

  for (int i = 0; i < before->size; i++)
    {
      BwPoint at = bw_point_add (bw_field_point (before, i), shift);
      int weight = before->area[i] * (before->cells[i] == BW_LAND ? 1 : 2);

      all += weight;
      if (bw_field_contains (after, at) && after->area[bw_field_index (after, at)]
          && before->cells[i] == bw_map_get (map, at))
        same += weight;
    }
  for (int i = 0; i < after->size; i++)
    all += after->area[i] * (after->cells[i] == BW_LAND ? 1 : 2);
  return (double) same / MAX (all - same, 1);
}

static guint
get_reported_index (const BwLevel *played)
{
  g_autofree char *number =
      bw_notes_dup_value (bw_texts_get (&played->texts, BW_TEXT_NOTES), "Level");

  return number ? (guint) g_ascii_strtoull (number, NULL, 10) - 1 : BW_NO_MATCH;
}

static guint
find_edited (const GPtrArray *levels, const BwLevel *played, gboolean is_at_home)
{
  guint index = get_reported_index (played);
  guint best = BW_NO_MATCH;
  double most = is_at_home ? least_likeness_at_home : least_likeness_elsewhere;

  for (guint i = 0; i < levels->len; i++)
    {
      const BwLevel *level = levels->pdata[i];
      gboolean has_title =
          *bw_level_title (played) && g_str_equal (bw_level_title (level), bw_level_title (played));
      /* At home, the same title in the same place is enough. */
      double score =
          level->kind == played->kind && (has_title || i == index)
              ? measure_likeness (played->map, level->map) + (is_at_home && has_title && i == index)
              : 0;

      if (score > most)
        {
          most = score;
          best = i;
        }
    }
  return best;
}

/* From a board to its first level's number. */
static GHashTable *
index_boards (const GPtrArray *levels)
{
  GHashTable *boards = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = levels->len; i-- > 0;)
    if (((const BwLevel *) levels->pdata[i])->kind == &bw_box_kind)
      g_hash_table_insert (boards, bw_report_dup_board (levels->pdata[i]),
                           GUINT_TO_POINTER (i + 1));
  return boards;
}

static guint
find_unchanged (const GPtrArray *levels, GHashTable *boards, const BwLevel *played)
{
  guint index = get_reported_index (played);
  g_autofree char *board = bw_report_dup_board (played);
  g_autofree char *own =
      index < levels->len && ((const BwLevel *) levels->pdata[index])->kind == &bw_box_kind
          ? bw_report_dup_board (levels->pdata[index])
          : NULL;

  return g_strcmp0 (own, board) == 0 ? index
                                     : GPOINTER_TO_UINT (g_hash_table_lookup (boards, board)) - 1;
}

static gboolean
have_same_title (const BwCollection *a, const BwCollection *b)
{
  return bw_texts_has (&a->texts, BW_TEXT_TITLE)
         && g_str_equal (bw_texts_get (&a->texts, BW_TEXT_TITLE),
                         bw_texts_get (&b->texts, BW_TEXT_TITLE));
}

GArray *
bw_report_match (const BwCollection *report, const BwCollection *collection)
{
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (collection);
  g_autoptr (GHashTable) boards = index_boards (levels);
  GArray *matches = g_array_new (FALSE, FALSE, sizeof (BwLevelMatch));
  gboolean is_at_home = have_same_title (report, collection);

  for (guint i = 0; i < bw_collection_size (report); i++)
    {
      BwLevelMatch match = { find_unchanged (levels, boards, bw_collection_get (report, i)) };

      is_at_home |= match.index != BW_NO_MATCH;
      g_array_append_val (matches, match);
    }
  for (guint i = 0; i < matches->len; i++)
    {
      BwLevelMatch *match = &g_array_index (matches, BwLevelMatch, i);

      if (match->index != BW_NO_MATCH)
        continue;
      match->index = find_edited (levels, bw_collection_get (report, i), is_at_home);
      match->is_older = match->index != BW_NO_MATCH;
    }
  return matches;
}

guint64
bw_report_score (const BwCollection *report, const BwCollection *collection)
{
  g_autoptr (GArray) matches = bw_report_match (report, collection);
  guint64 score = 0;

  for (guint i = 0; i < matches->len; i++)
    if (g_array_index (matches, BwLevelMatch, i).index != BW_NO_MATCH)
      score += g_array_index (matches, BwLevelMatch, i).is_older ? 2 : 4;
  /* The title only settles a tie. */
  return score > 0 ? score + have_same_title (report, collection) : 0;
}
