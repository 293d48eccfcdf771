/* A level is found by its board. One that has been edited since is found by its title or its
 * number, if the boards are still alike; and one that has gone comes back as a level of its own. */
#include "editor/reports.h"

#include <glib/gi18n-lib.h>

#include "assist/earlier.h"
#include "core/kind.h"
#include "core/property.h"
#include "core/tester.h"
#include "formats/xsb-board.h"

/* Of the cells that either has. */
static const double least_likeness = 0.5;

typedef struct
{
  const BwCollection *report;
  guint games, older, returned;
} Intake;

/* As the page had it, without the margins that text does not keep. */
static char *
dup_board (const BwLevel *level)
{
  g_autoptr (BwMap) plain = bw_xsb_reduce_map (level->map);
  BwRect content = bw_map_content (plain);
  g_autoptr (BwMap) cut =
      bw_map_reframe (plain, content.width > 0 ? content : bw_map_bounds (plain));
  GString *text = g_string_new (NULL);

  bw_xsb_append_board (text, cut, FALSE);
  return g_string_free (text, FALSE);
}

static double
likeness (const BwMap *old, const BwMap *map)
{
  BwPoint shift = bw_earlier_find_shift (old, map);
  int same = 0;
  int all = 1;

  for (int i = 0; i < bw_map_area (old); i++)
    {
      all += old->cells[i] != BW_LAND;
      same += old->cells[i] != BW_LAND
              && old->cells[i] == bw_map_get (map, bw_point_add (bw_map_point (old, i), shift));
    }
  for (int i = 0; i < bw_map_area (map); i++)
    all += map->cells[i] != BW_LAND && map->cells[i] != BW_BRICK;
  return (double) same / (all - same);
}

static guint
reported_index (const BwLevel *played)
{
  g_autofree char *number =
      bw_notes_dup_value (bw_texts_get (&played->texts, BW_TEXT_NOTES), "Level");

  return number ? (guint) g_ascii_strtoull (number, NULL, 10) - 1 : G_MAXUINT;
}

/* G_MAXUINT for none. */
static guint
find_successor (const GPtrArray *levels, const BwLevel *played)
{
  guint index = reported_index (played);
  guint best = G_MAXUINT;
  double most = least_likeness;

  for (guint i = 0; i < levels->len; i++)
    {
      const BwLevel *level = levels->pdata[i];
      gboolean has_title =
          *bw_level_title (played) && g_str_equal (bw_level_title (level), bw_level_title (played));
      /* The same title in the same place is enough. */
      double score = level->kind == played->kind && (has_title || i == index)
                         ? likeness (played->map, level->map) + (has_title && i == index)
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
      g_hash_table_insert (boards, dup_board (levels->pdata[i]), GUINT_TO_POINTER (i + 1));
  return boards;
}

static guint
find_twin (const GPtrArray *levels, GHashTable *boards, const BwLevel *played, const char *board)
{
  guint index = reported_index (played);
  g_autofree char *own =
      index < levels->len && ((const BwLevel *) levels->pdata[index])->kind == &bw_box_kind
          ? dup_board (levels->pdata[index])
          : NULL;

  return g_strcmp0 (own, board) == 0 ? index
                                     : GPOINTER_TO_UINT (g_hash_table_lookup (boards, board)) - 1;
}

/* Returns whether it was new. */
static gboolean
add_game (GPtrArray *levels, guint index, const BwSolution *game)
{
  const BwLevel *level = levels->pdata[index];

  for (guint i = 0; i < level->n_solutions; i++)
    if (bw_texts_equal (&level->solutions[i].texts, &game->texts)
        && g_ascii_strcasecmp (level->solutions[i].line, game->line) == 0)
      return FALSE;

  g_autoptr (BwLevel) old = levels->pdata[index];

  bw_level_add_solution (levels->pdata[index] = bw_level_copy (old), game);
  return TRUE;
}

static BwCollection *
add_games (BwChange *change)
{
  Intake *intake = (Intake *) change->data;
  g_autoptr (GPtrArray) levels = bw_collection_dup_levels (change->collection);
  g_autoptr (GHashTable) boards = index_boards (levels);
  g_autofree char *name =
      bw_notes_dup_value (bw_texts_get (&intake->report->texts, BW_TEXT_NOTES), "Tester");
  guint first = G_MAXUINT;

  for (guint i = 0; i < bw_collection_size (intake->report); i++)
    {
      const BwLevel *played = bw_collection_get (intake->report, i);
      g_autofree char *board = dup_board (played);
      guint twin = find_twin (levels, boards, played, board);
      guint index = twin < levels->len ? twin : find_successor (levels, played);
      gboolean is_older = twin != index;
      g_auto (BwSolution) game =
          bw_tester_game_make (played, name ? name : "", is_older ? board : NULL);

      if (index == G_MAXUINT)
        {
          BwLevel *level = bw_level_new (played->kind, played->map);

          bw_texts_set (&level->texts, BW_TEXT_TITLE, bw_level_title (played));
          index = levels->len;
          g_ptr_array_add (levels, level);
          intake->returned++;
        }
      if (!add_game (levels, index, &game))
        continue;
      intake->games++;
      intake->older += is_older;
      first = MIN (first, index);
    }
  if (intake->games == 0 || intake->returned == bw_collection_size (intake->report)
      || levels->len > BW_MAX_LEVELS)
    return NULL;
  change->show = first;
  return bw_collection_with_levels (change->collection, levels);
}

gboolean
bw_editor_take_report (BwEditor *self, const BwCollection *report)
{
  Intake intake = { report };

  if (!bw_texts_are_reported (&report->texts))
    return FALSE;
  if (!bw_editor_commit (self, (BwChange){ _ ("Add Playtest Report"), NULL, add_games, &intake }))
    {
      if (intake.games == 0)
        bw_editor_notice (self, _ ("This report has been added already."));
      return intake.games == 0;
    }

  g_autoptr (GString) news = g_string_new (NULL);

  g_string_printf (
      news,
      ngettext ("Added %u game from the report.", "Added %u games from the report.", intake.games),
      intake.games);
  if (intake.older > 0)
    g_string_append_printf (g_string_append_c (news, ' '),
                            ngettext ("%u is of an older version of its level.",
                                      "%u are of older versions of their levels.", intake.older),
                            intake.older);
  if (intake.returned > 0)
    g_string_append_printf (g_string_append_c (news, ' '),
                            ngettext ("%u level was not found, and is now at the end.",
                                      "%u levels were not found, and are now at the end.",
                                      intake.returned),
                            intake.returned);
  bw_editor_notice (self, news->str);
  return TRUE;
}
