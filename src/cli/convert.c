#include <glib/gi18n.h>

#include "cli/input.h"
#include "cli/output.h"

static char *to;
static char *encoding;

static const GOptionEntry options[] = {
  { "to", 0, 0, G_OPTION_ARG_STRING, &to,
    N_("Write this format, whatever the extension is"), N_("FORMAT") },
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &encoding,
      N_("Write text in this encoding; gb18030 also ends lines with CRLF"), N_("ENCODING") },
      G_OPTION_ENTRY_NULL,
    };

static gboolean
run (const BwArguments *arguments, GError **error)
{
  const char *target = arguments->operands[1];
  const BwFormat *format = bw_output_format (target, to, error);
  g_autoptr (BwInput) input = format && bw_check_encoding (encoding, error)
                                  ? bw_input_open (arguments->operands[0], arguments, error)
                                  : NULL;

  if (!input)
    return FALSE;

  g_autoptr (BwCollection) picked = bw_collection_pick (input->collection, input->indices);

  return bw_write_collection (target, picked, format, encoding, error);
}

const BwCommand bw_command_convert = { "convert",
                                       N_("IN OUT"), N_("Convert a level file to another format"),
                                                          2, 2, BW_TAKES_INPUT | BW_TAKES_LEVELS,
                                                          options, run };
