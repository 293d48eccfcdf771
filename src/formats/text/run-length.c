#include "formats/text/run-length.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "formats/reader.h"

/* Lengths are capped at this. It is above every limit, and the product of two still fits in 64
 * bits. */
#define HUGE_LENGTH ((guint64) G_MAXINT32)

typedef struct
{
  guint64 count, length;
} Group;

/* Reads the count at `*at`, which is 1 where none is written. */
static inline guint64
take_count (const char **at, const char *end)
{
  guint64 count = 0;

  if (!g_ascii_isdigit (**at))
    return 1;
  for (; *at < end && g_ascii_isdigit (**at); ++*at)
    count = MIN (count * 10 + (**at - '0'), HUGE_LENGTH);
  return count;
}

gboolean
bw_run_length_measure (const char *text, gsize length, guint64 *expanded, GError **error)
{
  Group groups[BW_MAX_NESTING + 1] = { { 0 } };
  const char *end = text + length;
  int depth = 0;

  for (const char *at = text; at < end; at++)
    {
      const char *plain = at;

      /* A fast path: most of a long solution is letters with no count. */
      while (at < end && *at >= 'A')
        at++;
      groups[depth].length = MIN (groups[depth].length + (at - plain), HUGE_LENGTH);
      if (at == end)
        break;

      gboolean counted = g_ascii_isdigit (*at);
      guint64 count = take_count (&at, end);

      if (count == 0 || at == end || (counted && *at == ')'))
        return bw_fail (error, BW_ERROR_DAMAGED, _ ("A count is zero, or has nothing to repeat"));
      if (*at == '(')
        {
          if (depth == BW_MAX_NESTING)
            return bw_fail (error, BW_ERROR_LIMIT,
                            _ ("Groups are nested deeper than the limit of %d"), BW_MAX_NESTING);
          groups[++depth] = (Group){ count, 0 };
          continue;
        }
      if (*at == ')')
        {
          if (--depth < 0)
            break;
          count = groups[depth + 1].count * groups[depth + 1].length;
        }
      groups[depth].length = MIN (groups[depth].length + count, HUGE_LENGTH);
    }
  if (depth != 0)
    return bw_fail (error, BW_ERROR_DAMAGED, _ ("The parentheses do not match"));
  *expanded = groups[0].length;
  return TRUE;
}

/* Repeats the text from `start` to the end, so that it occurs `count` times in all. */
static void
repeat_tail (GString *out, gsize start, guint64 count)
{
  gsize done = out->len - start;
  gsize total = done * count;

  g_string_set_size (out, start + total);
  for (; done < total; done *= 2)
    memcpy (out->str + start + done, out->str + start, MIN (done, total - done));
}

void
bw_run_length_expand (const char *text, gsize length, GString *out)
{
  Group open[BW_MAX_NESTING] = { { 0 } };
  const char *end = text + length;
  int depth = 0;

  for (const char *at = text; at < end; at++)
    {
      guint64 count = take_count (&at, end);

      if (*at == '(')
        open[depth++] = (Group){ count, out->len };
      else if (*at == ')' && depth > 0)
        {
          depth--;
          repeat_tail (out, open[depth].length, open[depth].count);
        }
      else
        {
          g_string_append_c (out, *at);
          if (count > 1)
            repeat_tail (out, out->len - 1, count);
        }
    }
}

char *
bw_moves_parse (const char *text, GError **error)
{
  g_autoptr (GString) packed = g_string_new (NULL);
  guint64 count = 0;

  for (const char *at = text; *at; at++)
    {
      if (g_ascii_isspace (*at))
        continue;
      if (!strchr ("lurdLURD0123456789()", *at))
        {
          bw_fail (error, BW_ERROR_DAMAGED,
                   _ ("Character %ld is not a move; moves are l, u, r and d"),
                   (long) (at - text + 1));
          return NULL;
        }
      g_string_append_c (packed, *at);
    }
  if (!bw_run_length_measure (packed->str, packed->len, &count, error)
      || !bw_check_move_count (count, error))
    return NULL;

  GString *moves = g_string_sized_new (count);

  bw_run_length_expand (packed->str, packed->len, moves);
  return g_string_free (moves, FALSE);
}
