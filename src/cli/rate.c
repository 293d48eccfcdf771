#include <glib/gi18n.h>
#include <math.h>

#include "assist/hooks.h"
#include "assist/parallel.h"
#include "cli/answer.h"
#include "cli/commands.h"
#include "cli/input.h"
#include "cli/output.h"

enum
{
  BATCH_SIZE = 32
};

typedef struct
{
  const BwInput *input;
  guint first;
  BwRating ratings[BATCH_SIZE];
} Batch;

static void
rate (guint index, gpointer data)
{
  Batch *batch = data;
  const BwLevel *level = bw_input_level (batch->input, batch->first + index);
  const BwSearchHooks *hooks = bw_search_hooks (level);

  batch->ratings[index] =
      hooks ? hooks->rate (level, &(BwSolveOptions){ 0 }) : (BwRating){ BW_VERDICT_UNKNOWN };
}

static void
print_json (const BwRating *rating, guint number)
{
  JsonObject *object = json_object_new ();
  gboolean is_known = rating->verdict == BW_VERDICT_SOLVABLE;

  json_object_set_int_member (object, "number", number);
  json_object_set_string_member (object, "verdict", bw_verdict_name (rating->verdict));
  bw_json_set_figures (object, is_known ? &rating->figures : NULL);
  json_object_set_boolean_member (object, "optimal", rating->optimal);
  if (is_known)
    json_object_set_double_member (object, "difficulty", round (rating->difficulty * 100) / 100);
  else
    json_object_set_null_member (object, "difficulty");
  bw_json_print (object);
}

static void
print_text (const BwRating *rating, guint number)
{
  const BwFigures *figures = &rating->figures;

  if (rating->verdict == BW_VERDICT_SOLVABLE)
    bw_print_line (
        _ ("Level %u: difficulty %.1f (pushes: %u, moves: %u, box lines: %u, box changes: %u)"),
        number, rating->difficulty, figures->pushes, figures->moves, figures->box_lines,
        figures->box_changes);
  else
    bw_print_line (rating->verdict == BW_VERDICT_UNSOLVABLE ? _ ("Level %u: unsolvable")
                                                            : _ ("Level %u: unknown"),
                   number);
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  g_autoptr (BwInput) input = bw_input_open (arguments->operands[0], arguments, error);

  if (!input)
    return FALSE;
  for (Batch batch = { input }; batch.first < input->indices->len; batch.first += BATCH_SIZE)
    {
      guint count = MIN (BATCH_SIZE, input->indices->len - batch.first);

      bw_parallel_for (count, g_get_num_processors (), rate, &batch);
      for (guint i = 0; i < count; i++)
        (arguments->json ? print_json : print_text) (&batch.ratings[i],
                                                     bw_input_number (input, batch.first + i));
      if (!bw_output_flush (error))
        return FALSE;
    }
  return TRUE;
}

const BwCommand bw_command_rate = { "rate", N_ ("FILE"), N_ ("Estimate how hard each level is"),
                                    1,      1,           BW_TAKES_INPUT | BW_TAKES_LEVELS,
                                    NULL,   run };
