/* Character encodings: turns a file's bytes into UTF-8 text with LF line ends, and back. */
#pragma once

#include <glib.h>

typedef struct
{
  char *data; /* owned by the buffer; a zero byte follows the `size` bytes */
  gsize size;
} BwBuffer;

/* How a text was decoded. */
typedef struct
{
  char *name;         /* as iconv knows it; owned by this struct */
  gboolean guessed;   /* neither the file nor the user named it, so the user should be told */
  guint damaged_line; /* the first line in which invalid bytes were replaced, or 0 */
} BwEncoding;

/* Returns the legacy encoding that the file's format prescribes, or NULL. `text` is the file with
 * its ASCII characters intact, which is enough to recognise a format. */
typedef const char *(*BwLegacyEncodingFunc) (const BwBuffer *text, gconstpointer data);

/* Replaces the buffer's bytes by their text, and fills in `used`. The encoding is the first of:
 *
 * 1. `wanted`, unless that is NULL;
 * 2. UTF-32, UTF-16 or UTF-8, if the bytes are that;
 * 3. the one that an XML declaration or an HTML `<meta>` element names;
 * 4. the one that `ask_format` returns, which is called with `data`;
 * 5. the default of the user's language, if its translation names one;
 * 6. the one that uchardet names.
 *
 * If 3 to 6 give no encoding that fits, the text is read as UTF-8 with its invalid bytes replaced.
 * Fails if the bytes are not valid in 1 or 2, or are no text at all. The error names no file. */
gboolean bw_text_decode (BwBuffer *buffer, const char *wanted, BwLegacyEncodingFunc ask_format,
                         gconstpointer data, BwEncoding *used, GError **error);
/* Returns `text` in `encoding`; NULL means UTF-8. The GB encodings also get CRLF line ends, as the
 * PushBox game expects. Fails if the encoding lacks one of the characters. */
GBytes *bw_text_encode (const GString *text, const char *encoding, GError **error);

/* Whether this system's iconv can convert from the encoding. */
gboolean bw_encoding_is_known (const char *name);
/* Whether it is GB2312, GBK or GB18030. `name` may be NULL. */
gboolean bw_encoding_is_chinese (const char *name);
