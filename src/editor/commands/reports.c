#include "editor/commands/reports.h"

#include <glib/gi18n-lib.h>

#include "core/authorship.h"
#include "core/property.h"
#include "core/tester.h"
#include "editor/commands/report-match.h"
#include "editor/workspace.h"

typedef struct
{
  const BwCollection *report;
  GPtrArray *levels;
  GHashTable *known; /* from the identity of each tester's game to its Place */
  guint games, older, returned;
  guint first; /* of the levels that have changed */
} Intake;

typedef struct
{
  guint level, solution;
} Place;

BwEditor *
bw_report_find_editor (BwEditor *editor, const BwCollection *report)
{
  GListModel *editors = bw_workspace ();
  BwEditor *home = NULL;
  guint64 best = 0;

  for (guint i = 0;
       bw_texts_are_from_report (&report->texts) && i <= g_list_model_get_n_items (editors); i++)
    {
      g_autoptr (BwEditor) next =
          i == 0 ? g_object_ref (editor) : g_list_model_get_item (editors, i - 1);
      const BwCollection *collection = bw_editor_collection (next);
      /* Another report of the same levels is not where they are designed. */
      guint64 score = bw_texts_are_from_report (&collection->texts)
                              || bw_document_is_pristine (bw_editor_document (next))
                          ? 0
                          : bw_report_score (report, collection);

      if (score > best)
        {
          home = next;
          best = score;
        }
    }
  return home;
}

static void
index_game (Intake *intake, guint level, guint solution)
{
  const BwSolution *game = &((const BwLevel *) intake->levels->pdata[level])->solutions[solution];

  if (bw_texts_are_from_report (&game->texts))
    g_hash_table_insert (intake->known, bw_tester_game_dup_identity (game),
                         g_memdup2 (&(Place){ level, solution }, sizeof (Place)));
}

static BwLevel *
change_level (Intake *intake, guint index)
{
  g_autoptr (BwLevel) old = intake->levels->pdata[index];

  intake->first = MIN (intake->first, index);
  return intake->levels->pdata[index] = bw_level_copy (old);
}

/* A report that is sent again may have more remarks than the first time. */
static void
add_remarks (Intake *intake, Place place, const char *remarks)
{
  const BwLevel *level = intake->levels->pdata[place.level];
  g_auto (BwSolution) trial = bw_solution_copy (&level->solutions[place.solution]);

  if (bw_tester_game_add_remarks (&trial, remarks))
    bw_tester_game_add_remarks (&change_level (intake, place.level)->solutions[place.solution],
                                remarks);
}

/* Adds a level of the report that the collection lacks, and returns its index. It counts as the
 * designer's own only if other levels of the report were found. */
static guint
bring_back (Intake *intake, const BwLevel *played, gboolean is_own)
{
  g_autoptr (GPtrArray) one = bw_levels_new ();
  BwLevel *level = bw_level_new (played->kind, played->map);

  bw_texts_set (&level->texts, BW_TEXT_TITLE, bw_level_title (played));
  g_ptr_array_add (one, level);
  bw_levels_settle_authorship (one, &(BwTexts){ 0 }, is_own);
  g_ptr_array_add (intake->levels, bw_level_ref (one->pdata[0]));
  intake->returned++;
  return intake->levels->len - 1;
}

static Place
add_game (Intake *intake, const BwLevel *played, BwLevelMatch match, gboolean is_at_home)
{
  g_autofree char *name =
      bw_notes_dup_value (bw_texts_get (&intake->report->texts, BW_TEXT_NOTES), "Tester");
  g_autofree char *board = match.is_older ? bw_report_dup_board (played) : NULL;
  g_auto (BwSolution) game = bw_tester_game_make (played, name ? name : "", board);
  g_autofree char *identity = bw_tester_game_dup_identity (&game);
  g_autofree char *remarks = bw_report_dup_remarks (&game.texts);
  const Place *known = g_hash_table_lookup (intake->known, identity);

  if (known)
    {
      add_remarks (intake, *known, remarks);
      return *known;
    }

  guint index = match.index == BW_NO_MATCH ? bring_back (intake, played, is_at_home) : match.index;
  BwLevel *level = change_level (intake, index);

  bw_level_add_solution (level, &game);
  intake->games++;
  intake->older += match.is_older;
  return (Place){ index, level->n_solutions - 1 };
}

static BwCollection *
add_games (BwChange *change)
{
  Intake *intake = (Intake *) change->data;
  g_autoptr (GPtrArray) levels = intake->levels = bw_collection_dup_levels (change->collection);
  g_autoptr (GHashTable) known = intake->known =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) matches = bw_report_match (intake->report, change->collection);
  g_autofree char *remarks = bw_report_dup_remarks (&intake->report->texts);
  gboolean is_at_home = FALSE;

  for (guint i = 0; i < levels->len; i++)
    for (guint k = 0; k < ((const BwLevel *) levels->pdata[i])->n_solutions; k++)
      index_game (intake, i, k);
  for (guint i = 0; i < matches->len; i++)
    is_at_home |= g_array_index (matches, BwLevelMatch, i).index != BW_NO_MATCH;
  for (guint i = 0; i < matches->len; i++)
    {
      Place place = add_game (intake, bw_collection_get (intake->report, i),
                              g_array_index (matches, BwLevelMatch, i), is_at_home);

      /* The tester's remarks on the whole collection are stored with the first game, where exports
       * leave them out. */
      if (i == 0)
        add_remarks (intake, place, remarks);
    }
  if (levels->len > BW_MAX_LEVELS)
    bw_fail (&change->error, BW_ERROR_LIMIT, _ ("The limit for a collection is %d levels"),
             BW_MAX_LEVELS);
  else if (intake->first == G_MAXUINT)
    change->news = _ ("This report has been added already.");
  if (change->error || change->news)
    return NULL;
  change->show = intake->first;
  return bw_collection_with_levels (change->collection, levels);
}

void
bw_command_take_report (BwEditor *editor, const BwCollection *report)
{
  Intake intake = { report, .first = G_MAXUINT };

  bw_prompts_present (bw_editor_prompts (editor));
  if (!bw_editor_commit (editor, (BwChange){ _ ("Add Playtest Report"), NULL, add_games, &intake }))
    return;
  if (intake.games == 0)
    {
      bw_editor_notice (editor, _ ("Added the new remarks from the report."));
      return;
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
  bw_editor_notice (editor, news->str);
}
