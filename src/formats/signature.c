#include "formats/signature.h"

#include <glib/gi18n-lib.h>

#include "formats/reader.h"

enum
{
  HEAD_SIZE = 4096
};

static gboolean
is_binary (const char *data, gsize size)
{
  for (gsize i = 0; i < MIN (size, HEAD_SIZE); i++)
    if (g_ascii_iscntrl (data[i]) && !g_ascii_isspace (data[i]))
      return TRUE;
  return FALSE;
}

gboolean
bw_check_signature (const char *data, gsize size, GError **error)
{
  static const char *const importable[] = { "image/png", "image/jpeg", "image/bmp", NULL };

  /* Only binary data is asked about: a level's title may start like a signature, as "P1" does. */
  if (!is_binary (data, size))
    return TRUE;

  g_autofree char *type = g_content_type_guess (NULL, (const guchar *) data, size, NULL);
  g_autofree char *icon = g_content_type_get_generic_icon_name (type);

  if (g_strv_contains (importable, type))
    return bw_fail (error, BW_ERROR_FOREIGN,
                    _ ("This is a picture. Import reads a level from it (“boxwright-cli import”)"));
  if (g_str_has_prefix (type, "image/"))
    return bw_fail (error, BW_ERROR_ENCODING,
                    _ ("This is a picture (%s). Save it as PNG, JPEG or BMP, which Import reads"),
                    type);
  /* The MIME database has no class of archives, but it gives them all this icon. */
  return g_strcmp0 (icon, "package-x-generic") != 0
         || bw_fail (error, BW_ERROR_ENCODING,
                     _ ("This is an archive (%s). Unpack it, and open a file from it"), type);
}
