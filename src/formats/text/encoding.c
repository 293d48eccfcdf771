#include "formats/text/encoding.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "formats/reader.h"

enum
{
  SAMPLE_SIZE = 512,
  CTRL_Z = 0x1a
};

gboolean
bw_encoding_is_known (const char *name)
{
  /* Not GCharsetConverter: with GLib 2.90 and libiconv, it crashes on an unknown name. */
  g_autofree char *nothing = *name ? g_convert ("", 0, "UTF-8", name, NULL, NULL, NULL) : NULL;

  return nothing != NULL;
}

gboolean
bw_encoding_is_chinese (const char *name)
{
  return name && g_ascii_strncasecmp (name, "GB", 2) == 0;
}

static gboolean
is_utf8 (const char *name)
{
  return g_ascii_strcasecmp (name, "UTF-8") == 0 || g_ascii_strcasecmp (name, "UTF8") == 0;
}

static gboolean
starts_with (const BwBuffer *buffer, const char *bytes, gsize size)
{
  return buffer->size >= size && memcmp (buffer->data, bytes, size) == 0;
}

/* By the byte order mark or, without one, by the zero half of each ASCII character. */
static const char *
find_wide_encoding (const BwBuffer *buffer)
{
  gsize sample = MIN (buffer->size, SAMPLE_SIZE);
  gsize zeros[2] = { 0, 0 };

  if (starts_with (buffer, "\xff\xfe\0\0", 4))
    return "UTF-32LE";
  if (starts_with (buffer, "\0\0\xfe\xff", 4))
    return "UTF-32BE";
  for (gsize i = 0; i < sample; i++)
    zeros[i % 2] += buffer->data[i] == '\0';
  if (starts_with (buffer, "\xff\xfe", 2) || (zeros[1] > sample / 8 && zeros[0] <= zeros[1] / 8))
    return "UTF-16LE";
  if (starts_with (buffer, "\xfe\xff", 2) || (zeros[0] > sample / 8 && zeros[1] <= zeros[0] / 8))
    return "UTF-16BE";
  return NULL;
}

static char *
find_declared_encoding (const BwBuffer *buffer)
{
  const char *end = starts_with (buffer, "<?xml", 5) ? strstr (buffer->data, "?>") : NULL;
  const char *key = end ? g_strstr_len (buffer->data, end - buffer->data, "encoding") : NULL;
  const char *quote = key ? strpbrk (key, "\"'") : NULL;
  g_autofree char *name =
      quote && quote < end ? g_strndup (quote + 1, strcspn (quote + 1, "\"'?")) : NULL;

  /* The bytes are neither UTF-8 nor UTF-16 here, whatever the declaration says. */
  if (!name || g_ascii_strncasecmp (name, "UTF", 3) == 0 || !bw_encoding_is_known (name))
    return NULL;
  /* Programs that say Latin-1 write the Windows superset of it. */
  return g_ascii_strcasecmp (name, "ISO-8859-1") == 0 ? g_strdup ("WINDOWS-1252")
                                                      : g_steal_pointer (&name);
}

static gboolean
convert (BwBuffer *buffer, const char *encoding, gsize *bad_offset)
{
  gsize read = 0;
  gsize size = 0;
  char *text =
      g_convert (buffer->data, (gssize) buffer->size, "UTF-8", encoding, &read, &size, NULL);

  /* A Ctrl-Z or an LF that an old tool put after UTF-16 is half a character, and no loss. */
  if (!text
      || (read < buffer->size && !(read + 1 == buffer->size && (guchar) buffer->data[read] < ' ')))
    {
      g_free (text);
      *bad_offset = read;
      return FALSE;
    }
  g_free (buffer->data);
  *buffer = (BwBuffer){ text, size };
  return TRUE;
}

/* Whether the text is UTF-8 but for a few bytes, as after a cut or a paste from elsewhere. */
static gboolean
is_nearly_utf8 (const BwBuffer *buffer)
{
  const char *end = buffer->data + buffer->size;
  gsize wide = 0;
  gsize bad = 0;

  for (const char *at = buffer->data; at < end;)
    if ((guchar) *at < 0x80)
      at++;
    else if (g_unichar_validate (g_utf8_get_char_validated (at, end - at)))
      {
        at = g_utf8_next_char (at);
        wide++;
      }
    else
      {
        at++;
        bad++;
      }
  return wide > 3 * bad || starts_with (buffer, "\xef\xbb\xbf", 3);
}

static void
decode_legacy (BwBuffer *buffer, BwEncoding *used)
{
  gsize bad_offset = 0;

  used->name = find_declared_encoding (buffer);
  if (used->name && convert (buffer, used->name, &bad_offset))
    return;
  g_clear_pointer (&used->name, g_free);
  used->guessed = TRUE;

  g_auto (GStrv) guesses =
      is_nearly_utf8 (buffer) ? NULL : bw_encoding_guess (buffer->data, buffer->size);

  for (char **guess = guesses; guess && *guess && !used->name; guess++)
    if (convert (buffer, *guess, &bad_offset))
      used->name = g_strdup (*guess);
  if (used->name)
    return;

  g_autofree char *damaged = buffer->data;
  const char *first_bad = NULL;

  g_utf8_validate_len (damaged, buffer->size, &first_bad);
  used->damaged_line = 1;
  for (const char *at = damaged; at < first_bad; at++)
    used->damaged_line += *at == '\n';
  buffer->data = g_utf8_make_valid (damaged, (gssize) buffer->size);
  buffer->size = strlen (buffer->data);
  used->name = g_strdup ("UTF-8");
}

/* What a byte order mark, a no-break space or their like at `at` stands for; sets its length. */
static const char *
find_lookalike (const char *at, gsize *length)
{
  static const char *const lookalikes[][2] = {
    { "\xc2\xa0", " " },    { "\xe2\x80\x87", " " }, { "\xe2\x80\xaf", " " },
    { "\xe2\x80\x8b", "" }, { "\xef\xbb\xbf", "" },  { "\xe2\x80\xa8", "\n" },
    { "\f", "\n" },         { "\x1a", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lookalikes); i++)
    if (*at == lookalikes[i][0][0]
        && strncmp (at, lookalikes[i][0], *length = strlen (lookalikes[i][0])) == 0)
      return lookalikes[i][1];
  return NULL;
}

/* In place: the text only gets shorter. */
static void
normalise (BwBuffer *buffer)
{
  char *out = buffer->data;

  for (const char *at = buffer->data;;)
    {
      gsize length = strcspn (at, "\r\f\x1a\xc2\xe2\xef");
      const char *plain;

      if (out != at)
        memmove (out, at, length);
      out += length;
      at += length;
      if (*at == '\0')
        break;
      if (*at == '\r')
        {
          length = strspn (at, "\r");
          at += length;
          if (*at != '\n')
            out = (char *) memset (out, '\n', length) + length;
        }
      else if ((plain = find_lookalike (at, &length)))
        {
          at += length;
          if (*plain)
            *out++ = *plain;
        }
      else
        *out++ = *at++;
    }
  *out = '\0';
  buffer->size = out - buffer->data;
}

static gboolean
check_no_zero (BwBuffer *buffer, GError **error)
{
  gsize length = strlen (buffer->data);

  /* Zero bytes and Ctrl-Z at the very end are an old system's padding. */
  while (buffer->size > length
         && (buffer->data[buffer->size - 1] == '\0' || buffer->data[buffer->size - 1] == CTRL_Z))
    buffer->size--;
  return length == buffer->size
         || bw_fail (error, BW_ERROR_ENCODING,
                     _ ("This is no level file: it has a zero byte at offset %zu"), length);
}

gboolean
bw_text_decode (BwBuffer *buffer, const char *wanted, BwEncoding *used, GError **error)
{
  const char *encoding = wanted ? wanted : find_wide_encoding (buffer);
  gsize bad_offset = 0;

  *used = (BwEncoding){ 0 };
  if (encoding && !convert (buffer, encoding, &bad_offset))
    return bw_fail (error, BW_ERROR_ENCODING, _ ("The text at offset %zu is not valid %s"),
                    bad_offset, encoding);
  if (!check_no_zero (buffer, error))
    return FALSE;
  if (g_utf8_validate_len (buffer->data, buffer->size, NULL))
    used->name = g_strdup (encoding ? encoding : "UTF-8");
  else
    decode_legacy (buffer, used);
  normalise (buffer);
  return TRUE;
}

GBytes *
bw_text_encode (const GString *text, const char *encoding, GError **error)
{
  if (!encoding || is_utf8 (encoding))
    return g_bytes_new (text->str, text->len);

  g_autoptr (GString) lines = g_string_sized_new (text->len);
  gboolean crlf = bw_encoding_is_chinese (encoding);
  gsize size = 0;

  for (gsize i = 0; i < text->len; i++)
    {
      if (crlf && text->str[i] == '\n')
        g_string_append_c (lines, '\r');
      g_string_append_c (lines, text->str[i]);
    }

  char *bytes = g_convert (lines->str, (gssize) lines->len, encoding, "UTF-8", NULL, &size, NULL);

  if (!bytes)
    {
      bw_fail (error, BW_ERROR_ENCODING, _ ("The text has characters that %s cannot hold"),
               encoding);
      return NULL;
    }
  return g_bytes_new_take (bytes, size);
}
