#include "formats/sok/sok-heading.h"

#include <string.h>

typedef enum
{
  STALE,
  SOLUTION,
  POSITION,
  N_FORMS
} Form;

static const char *const words[N_FORMS] = { "Solution, does not solve", "Solution", "Snapshot" };

static gboolean
says_position (const char *title)
{
  g_autofree char *lower = g_ascii_strdown (title, -1);

  return strstr (lower, "snapshot") || strstr (lower, "savegame") || strstr (lower, "save game")
         || strstr (lower, "saved game");
}

/* If the heading has one of the forms that we write, sets `form` and returns the title in it.
 * Otherwise returns NULL. */
static char *
unwrap (const char *heading, Form *form)
{
  for (*form = 0; *form < N_FORMS; ++*form)
    {
      const char *rest =
          g_str_has_prefix (heading, words[*form]) ? heading + strlen (words[*form]) : "";

      if (g_str_equal (rest, ":"))
        return g_strdup ("");
      if (g_str_has_prefix (rest, " [") && g_str_has_suffix (rest, "]")
          && strlen (rest) > strlen (" []"))
        return g_strndup (rest + 2, strlen (rest) - strlen (" []"));
    }
  return NULL;
}

char *
bw_sok_heading_dup (const BwSolution *solution, gboolean can_stand_bare)
{
  const char *title = bw_texts_get (&solution->texts, BW_TEXT_TITLE);
  Form form = SOLUTION;
  g_autofree char *inner = unwrap (title, &form);

  form = solution->role == BW_ROLE_POSITION ? POSITION : solution->solves ? SOLUTION : STALE;

  gboolean has_word =
      form == POSITION ? strstr (title, "Snapshot") || strstr (title, "Savegame")
                       : form == SOLUTION && strstr (title, "Solution") && !says_position (title);

  if (has_word && can_stand_bare && !inner)
    return g_strdup (title);
  return *title ? g_strdup_printf ("%s [%s]", words[form], title)
                : g_strconcat (words[form], ":", NULL);
}

void
bw_sok_heading_read (const char *heading, BwSolution *solution)
{
  Form form = SOLUTION;
  g_autofree char *inner = unwrap (heading, &form);

  bw_texts_set (&solution->texts, BW_TEXT_TITLE, inner ? inner : heading);
  if (inner ? form == POSITION : says_position (heading))
    solution->role = BW_ROLE_POSITION;
}
