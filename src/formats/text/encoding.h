/* From a file's bytes to UTF-8 with plain line ends, and back. */
#pragma once

#include <glib.h>

typedef struct
{
  char *data; /* with a zero byte after `size` */
  gsize size;
} BwBuffer;

typedef struct
{
  char *name;
  gboolean guessed;   /* nothing in the file said so */
  guint damaged_line; /* the first with bytes that had to be replaced, or 0 */
} BwEncoding;

/* Replaces the buffer's bytes by their text. `wanted` may be NULL, to find the encoding out. */
gboolean bw_text_decode (BwBuffer *buffer, const char *wanted, BwEncoding *used, GError **error);
/* The Chinese encodings get CRLF, as the machines that use them expect. */
GBytes *bw_text_encode (const GString *text, const char *encoding, GError **error);

gboolean bw_encoding_is_known (const char *name);
gboolean bw_encoding_is_chinese (const char *name);
/* The legacy encodings that the bytes could be in, likeliest first. */
GStrv bw_encoding_guess (const char *data, gsize size);
