/* `boxwright-cli info` describes a level file. */
#include <glib/gi18n.h>

#include "cli/commands/commands.h"
#include "cli/input.h"
#include "cli/output.h"

static void
print_json (const BwInput *input)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "format", input->loaded->format->name);
  json_object_set_string_member (object, "title",
                                 bw_texts_get (&input->collection->texts, BW_TEXT_TITLE));
  json_object_set_string_member (object, "author",
                                 bw_texts_get (&input->collection->texts, BW_TEXT_AUTHOR));
  json_object_set_int_member (object, "levels", input->indices->len);
  json_object_set_string_member (object, "notes",
                                 bw_texts_get (&input->collection->texts, BW_TEXT_NOTES));
  json_object_set_string_member (object, "encoding", input->loaded->encoding.name);
  json_object_set_int_member (object, "skipped", input->loaded->skipped);
  bw_json_print (object);
}

static void
print_text (const BwInput *input)
{
  const BwTexts *texts = &input->collection->texts;

  bw_print_line (_ ("Format: %s (%s)"), input->loaded->format->name,
                 bw_format_label (input->loaded->format));
  if (input->loaded->encoding.name)
    bw_print_line (_ ("Encoding: %s"), input->loaded->encoding.name);
  if (bw_texts_has (texts, BW_TEXT_TITLE))
    bw_print_line (_ ("Title: %s"), bw_texts_get (texts, BW_TEXT_TITLE));
  if (bw_texts_has (texts, BW_TEXT_AUTHOR))
    bw_print_line (_ ("Author: %s"), bw_texts_get (texts, BW_TEXT_AUTHOR));
  bw_print_line (_ ("Levels: %u"), input->indices->len);
}

static gboolean
run (const BwArguments *arguments, GError **error)
{
  g_autoptr (BwInput) input = bw_input_open (arguments->operands[0], arguments, error);

  if (input)
    (arguments->json ? print_json : print_text) (input);
  return input != NULL;
}

const BwSubcommand bw_subcommand_info = { "info", N_ ("FILE"), N_ ("Describe a level file"),
                                          1,      1,           BW_TAKES_INPUT | BW_TAKES_LEVELS,
                                          NULL,   run };
