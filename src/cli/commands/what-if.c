/* `boxwright-cli what-if` finds out what painting each cell would do to one level. */
#include <glib/gi18n.h>

#include "assist/earlier.h"
#include "assist/variants/what-if.h"
#include "cli/commands/commands.h"
#include "cli/input.h"
#include "cli/output.h"
#include "cli/search.h"

static BwSearchArguments limits;
static char *pen, *total_time;
static gboolean bounds;

static const GOptionEntry entries[] = {
  { "pen", 0, 0, G_OPTION_ARG_STRING, &pen,
    N_ ("Try a wall on the floor, or land in place of a wall"), "wall|land" },
  { "bounds", 0, 0, G_OPTION_ARG_NONE, &bounds,
    N_ ("Start from the stored solutions, and give bounds where the fewest pushes are not proven"),
    NULL },
  { "total-time", 0, 0, G_OPTION_ARG_STRING, &total_time,
    N_ ("Give up on all cells after this long"), N_ ("SECONDS") },
  { "time-limit", 0, 0, G_OPTION_ARG_STRING, &limits.seconds,
    N_ ("Give up on a cell after this long (10)"), N_ ("SECONDS") },
  BW_MEMORY_OPTION (limits, N_ ("Use at most this much memory (2048)")),
  BW_THREADS_OPTION (limits),
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  const BwMap *map;
  BwEffect before;
  guint8 *is_decided; /* for each cell */
  guint decided;
} Progress;

/* Without --bounds, a cell counts as solvable only if its fewest pushes are proven. */
static BwEffect
as_asked (BwEffect effect)
{
  if (!bounds && effect.verdict == BW_VERDICT_SOLVABLE && !bw_effect_is_exact (&effect))
    effect.verdict = BW_VERDICT_UNKNOWN;
  return effect;
}

static void
on_found (const BwEffect *effect, gpointer data)
{
  Progress *progress = data;

  if (effect->cell.x < 0)
    progress->before = as_asked (*effect);
  else if (effect->verdict != BW_VERDICT_UNKNOWN)
    {
      guint8 *is_decided = &progress->is_decided[bw_map_index (progress->map, effect->cell)];

      progress->decided += !*is_decided;
      *is_decided = TRUE;
    }
  bw_show_progress (_ ("Cells decided: %u"), progress->decided);
}

static void
print_json (const BwEffect *effect, const BwEffect *before)
{
  JsonObject *object = json_object_new ();
  gboolean is_exact = bw_effect_is_exact (effect);

  json_object_set_array_member (object, "cell", bw_json_cell (effect->cell));
  json_object_set_string_member (object, "verdict", bw_verdict_name (effect->verdict));
  bw_json_set_count (object, "pushes", effect->at_most, is_exact);
  bw_json_set_count (object, "change", (gint64) effect->at_most - before->at_most,
                     is_exact && bw_effect_is_exact (before));
  json_object_set_boolean_member (object, "strands", effect->strands);
  if (bounds)
    {
      bw_json_set_count (object, "at_least", effect->at_least,
                         effect->verdict != BW_VERDICT_UNSOLVABLE);
      bw_json_set_count (object, "at_most", effect->at_most, effect->lurd != NULL);
      json_object_set_string_member (object, "solution", effect->lurd);
    }
  bw_json_print (object);
}

static void
print_text (const BwEffect *effect, const BwEffect *before)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint pushes = effect->at_most;

  if (bw_effect_is_exact (effect))
    g_string_printf (text, ngettext ("%u push", "%u pushes", pushes), pushes);
  else if (effect->verdict == BW_VERDICT_SOLVABLE)
    g_string_printf (text, ngettext ("%u–%u push", "%u–%u pushes", pushes), effect->at_least,
                     pushes);
  else
    g_string_assign (text,
                     effect->verdict == BW_VERDICT_UNKNOWN ? _ ("Unknown") : _ ("Unsolvable"));
  if (effect->verdict == BW_VERDICT_SOLVABLE && before->verdict == BW_VERDICT_SOLVABLE)
    g_string_append_printf (text, " (%s%+d)",
                            bw_effect_is_exact (effect) && bw_effect_is_exact (before) ? "" : "~",
                            (int) pushes - (int) before->at_most);
  if (effect->strands)
    g_string_append_printf (text, " · %s", _ ("Strands a box or slot"));
  bw_print_line ("[%d, %d] %s", effect->cell.x, effect->cell.y, text->str);
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  BwSolveOptions options = { 0 };
  Progress progress = { 0 };
  BwQuery query = { BW_WHAT_IF_WALL, .found = on_found, .data = &progress, .only_proves = !bounds,
                    .wants_lurd = bounds && arguments->json };

  if (g_strcmp0 (pen, "land") == 0)
    query.edit = BW_WHAT_IF_LAND;
  else if (g_strcmp0 (pen, "wall") != 0)
    return bw_usage_error (error, _ ("--pen takes “wall” or “land”"));
  if (!bw_parse_search (&limits, &options, error)
      || !bw_parse_seconds ("--total-time", total_time, &query.total_seconds, error))
    return FALSE;

  g_autoptr (BwInput) input = bw_input_open_one (arguments, error);

  if (!input || !bw_input_require_boxes (input, error))
    return FALSE;

  const BwLevel *level = bw_input_level (input, 0);
  g_autofree guint8 *is_decided = g_malloc0 (bw_map_area (level->map));

  progress = (Progress){ level->map, .is_decided = is_decided };
  options.cancel = bw_catch_interrupts ();
  if (bounds)
    bw_earlier_add_recorded (&options, level, (BwPoint){ 0, 0 });
  bw_show_progress (_ ("Cells decided: %u"), 0);

  g_autoptr (GArray) effects = bw_what_if (level->map, &query, &options);

  bw_hide_progress ();
  if (arguments->json)
    bw_json_begin ();
  for (guint i = 0; i < effects->len; i++)
    {
      BwEffect effect = as_asked (g_array_index (effects, BwEffect, i));

      (arguments->json ? print_json : print_text) (&effect, &progress.before);
    }
  if (!bw_output_flush (error))
    return FALSE;
  bw_pass_on_interrupt ();
  return TRUE;
}

const BwSubcommand bw_subcommand_what_if = {
  "what-if", N_ ("FILE"), N_ ("Find out what painting each cell would do"),
  1,         1,           BW_TAKES_INPUT | BW_TAKES_LEVELS,
  entries,   run
};
