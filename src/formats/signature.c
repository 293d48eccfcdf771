#include "formats/signature.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "formats/reader.h"

typedef enum
{
  ARCHIVE,
  PICTURE,
  OTHER_PICTURE /* that Import does not read */
} Content;

#define BYTES(text) text, sizeof (text) - 1

static const struct
{
  const char *name;
  Content content;
  gboolean needs_zero; /* since a text could have these letters too */
  gsize offset;
  const char *bytes;
  gsize length;
} signatures[] = {
  { "ZIP", ARCHIVE, FALSE, 0, BYTES ("PK\3\4") },
  { "ZIP", ARCHIVE, FALSE, 0, BYTES ("PK\5\6") },
  { "ZIP", ARCHIVE, FALSE, 0, BYTES ("PK\7\10") },
  { "gzip", ARCHIVE, FALSE, 0, BYTES ("\x1f\x8b") },
  { "7z", ARCHIVE, FALSE, 0, BYTES ("7z\xbc\xaf\x27\x1c") },
  { "RAR", ARCHIVE, FALSE, 0, BYTES ("Rar!\x1a\7") },
  { "xz", ARCHIVE, FALSE, 0, BYTES ("\3757zXZ\0") },
  { "Zstandard", ARCHIVE, FALSE, 0, BYTES ("\x28\xb5\x2f\xfd") },
  { "bzip2", ARCHIVE, FALSE, 4, BYTES ("1AY&SY") },
  { "tar", ARCHIVE, TRUE, 257, BYTES ("ustar") },
  { "PNG", PICTURE, FALSE, 0, BYTES ("\x89PNG") },
  { "JPEG", PICTURE, FALSE, 0, BYTES ("\xff\xd8\xff") },
  { "BMP", PICTURE, TRUE, 0, BYTES ("BM") },
  { "GIF", OTHER_PICTURE, TRUE, 0, BYTES ("GIF8") },
  { "WebP", OTHER_PICTURE, TRUE, 8, BYTES ("WEBPVP8") },
  { "TIFF", OTHER_PICTURE, FALSE, 0, BYTES ("II*\0") },
  { "TIFF", OTHER_PICTURE, FALSE, 0, BYTES ("MM\0*") },
};

static gboolean
refuse (Content content, const char *name, GError **error)
{
  if (content == ARCHIVE)
    return bw_fail (error, BW_ERROR_ENCODING,
                    _ ("This is an archive (%s). Unpack it, and open a file from it"), name);
  if (content == OTHER_PICTURE)
    return bw_fail (error, BW_ERROR_ENCODING,
                    _ ("This is a %s picture. Save it as PNG, JPEG or BMP, which Import reads"),
                    name);
  return bw_fail (error, BW_ERROR_FOREIGN,
                  _ ("This is a picture. Import reads a level from it (“boxwright-cli import”)"));
}

gboolean
bw_check_signature (const char *data, gsize size, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (size >= signatures[i].offset + signatures[i].length
        && memcmp (data + signatures[i].offset, signatures[i].bytes, signatures[i].length) == 0
        && (!signatures[i].needs_zero || memchr (data, 0, MIN (size, 1024))))
      return refuse (signatures[i].content, signatures[i].name, error);
  return TRUE;
}
