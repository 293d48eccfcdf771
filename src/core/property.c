#include "core/property.h"

#include <string.h>

/* A line with more characters than this before its colon is taken for a sentence. */
enum
{
  MAX_KEY_LENGTH = 32
};

GStrv
bw_notes_dup_properties (const char *notes)
{
  g_auto (GStrv) lines = g_strsplit (notes, "\n", -1);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (char **line = lines; *line; line++)
    {
      gsize length = strspn (*line, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS " -_");
      char *colon = *line + length;

      /* A space or the end of the line must follow the colon, so that a URL is no property. */
      if (length == 0 || length > MAX_KEY_LENGTH || *colon != ':'
          || (colon[1] != ' ' && colon[1] != '\0'))
        continue;
      *colon = '\0';
      if (g_hash_table_add (seen, g_strstrip (*line)))
        g_strv_builder_add_many (builder, *line, g_strstrip (colon + 1), NULL);
    }
  return g_strv_builder_end (builder);
}

char *
bw_notes_dup_value (const char *notes, const char *key)
{
  g_auto (GStrv) properties = *notes ? bw_notes_dup_properties (notes) : NULL;

  for (char **at = properties; at && *at; at += 2)
    if (g_ascii_strcasecmp (*at, key) == 0)
      return g_strdup (at[1]);
  return NULL;
}
