#include "cli/command.h"

#include <glib/gi18n.h>

#include "cli/output.h"

gboolean
bw_usage_error (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

static void
add_shared_options (GOptionContext *context, BwTakes takes, BwArguments *arguments)
{
  const GOptionEntry always[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &arguments->json, N_ ("Print one JSON object a line"),
      NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments->operands, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry levels[] = {
    { "level", 0, 0, G_OPTION_ARG_STRING, &arguments->levels,
      N_ ("Pick levels, counted from 1: 3, 2-5 or 1,4"), N_ ("LEVELS") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry input[] = {
    { "from", 0, 0, G_OPTION_ARG_STRING, &arguments->from,
      N_ ("Read this format, whatever the content looks like"), N_ ("FORMAT") },
    { "input-encoding", 0, 0, G_OPTION_ARG_STRING, &arguments->input_encoding,
      N_ ("Read text in this encoding, instead of guessing"), N_ ("ENCODING") },
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry force[] = {
    { "force", 0, 0, G_OPTION_ARG_NONE, &arguments->force,
      N_ ("Write over an input, even if something in it is lost"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  if (takes & BW_TAKES_FORCE)
    g_option_context_add_main_entries (context, force, GETTEXT_PACKAGE);
  if (takes & BW_TAKES_LEVELS)
    g_option_context_add_main_entries (context, levels, GETTEXT_PACKAGE);
  if (takes & BW_TAKES_INPUT)
    g_option_context_add_main_entries (context, input, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, always, GETTEXT_PACKAGE);
}

static gboolean
parse (const BwSubcommand *command, char **argv, BwArguments *arguments, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->operands));
  g_auto (GStrv) words = g_strdupv (argv);

  g_option_context_set_summary (context, _ (command->summary));
  if (command->options)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  add_shared_options (context, command->takes, arguments);
  if (!g_option_context_parse_strv (context, &words, error))
    {
      (*error)->domain = G_OPTION_ERROR;
      return FALSE;
    }
  arguments->n_operands = arguments->operands ? g_strv_length (arguments->operands) : 0;
  if (arguments->n_operands < command->min_operands
      || arguments->n_operands > command->max_operands)
    return bw_usage_error (error, _ ("Usage: %s [OPTION…] %s"), g_get_prgname (),
                           _ (command->operands));
  return TRUE;
}

BwExit
bw_subcommand_run (const BwSubcommand *command, char **argv)
{
  g_autofree char *program = g_strconcat ("boxwright-cli ", command->name, NULL);
  g_autoptr (GError) error = NULL;
  BwArguments arguments = { 0 };

  g_set_prgname (program);

  gboolean done = parse (command, argv, &arguments, &error) && command->run (&arguments, &error);

  bw_end_progress ();
  g_strfreev (arguments.operands);
  g_free (arguments.levels);
  g_free (arguments.from);
  g_free (arguments.input_encoding);
  if (!error && !bw_output_flush (&error))
    done = FALSE;
  if (error)
    bw_print_message ("%s", error->message);
  if (error && error->domain == G_OPTION_ERROR)
    {
      bw_print_message (_ ("Try “%s --help”."), program);
      return BW_EXIT_USAGE;
    }
  return done ? BW_EXIT_DONE : BW_EXIT_FAULT;
}
