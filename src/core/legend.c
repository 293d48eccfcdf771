#include "core/legend.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"

const char *
bw_role_name (BwCellRole role)
{
  static const char *const names[BW_N_ROLES] = { "land",  "slot",        "wall",
                                                 "brick", "box",         "box-on-slot",
                                                 "man",   "man-on-slot", "outside" };

  return names[role];
}

const char *
bw_role_label (BwCellRole role)
{
  return role == BW_OUTSIDE ? _ ("Outside") : bw_block_label (role);
}

/* Returns BW_N_ROLES if no role has this name. */
static BwCellRole
role_from_name (const char *name)
{
  BwCellRole role = 0;

  while (role < BW_N_ROLES && !g_str_equal (name, bw_role_name (role)))
    role++;
  return role;
}

gboolean
bw_legend_parse (BwLegend *legend, const char *entry, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (entry, "=", 2);
  BwCellRole role = parts[0] && parts[1] ? role_from_name (parts[0]) : BW_N_ROLES;
  g_autofree char *shown = g_utf8_make_valid (entry, -1);

  if (role == BW_N_ROLES)
    bw_fail (error, BW_ERROR_REFUSED, _ ("“%s” is no NAME=SYMBOL; the names are %s"), shown,
             "land, slot, wall, brick, box, box-on-slot, man, man-on-slot, outside");
  else if (!*parts[1] || strlen (parts[1]) >= BW_SYMBOL_SIZE || strpbrk (parts[1], "\r\n")
           || !g_str_equal (shown, entry))
    bw_fail (error, BW_ERROR_REFUSED,
             _ ("In “%s”, the symbol must be 1 to %d bytes of text on one line"), shown,
             BW_SYMBOL_SIZE - 1);
  else
    return g_strlcpy (legend->symbols[role], parts[1], BW_SYMBOL_SIZE) > 0;
  return FALSE;
}

gboolean
bw_legend_equal (const BwLegend *a, const BwLegend *b)
{
  for (guint role = 0; role < BW_N_ROLES; role++)
    if (!g_str_equal (a->symbols[role], b->symbols[role]))
      return FALSE;
  return TRUE;
}

gboolean
bw_legend_is_empty (const BwLegend *legend)
{
  return bw_legend_equal (legend, &(BwLegend){ 0 });
}

static const char merged_key[] = ":: Symbols that Import made plain cells:";

void
bw_texts_add_merged_symbols (BwTexts *texts, const char *const *symbols)
{
  g_autoptr (GString) comments = g_string_new (merged_key);

  for (; *symbols; symbols++)
    {
      g_autofree char *quoted = g_shell_quote (*symbols);

      g_string_append_printf (comments, " %s", quoted);
    }
  g_string_append_printf (comments, "\n%s", bw_texts_get (texts, BW_TEXT_COMMENTS));
  bw_texts_set (texts, BW_TEXT_COMMENTS, comments->str);
}

GStrv
bw_texts_take_merged_symbols (BwTexts *texts)
{
  const char *comments = bw_texts_get (texts, BW_TEXT_COMMENTS);

  if (!g_str_has_prefix (comments, merged_key))
    return NULL;

  g_auto (GStrv) lines = g_strsplit (comments + strlen (merged_key), "\n", 2);
  GStrv symbols = NULL;

  if (lines[0] && g_shell_parse_argv (lines[0], NULL, &symbols, NULL))
    bw_texts_set (texts, BW_TEXT_COMMENTS, lines[1]);
  return symbols;
}
