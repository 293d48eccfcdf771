#include "formats/reader.h"

#include <glib/gi18n-lib.h>

#include "boxes/game.h"

gboolean
bw_budget_spend (BwReadBudget *budget, guint64 levels, guint64 bytes, GError **error)
{
  budget->levels += levels;
  budget->bytes += bytes;
  if (budget->levels > BW_MAX_LEVELS)
    return bw_fail (error, BW_ERROR_LIMIT, _ ("The limit for a collection is %d levels"),
                    BW_MAX_LEVELS);
  if (budget->bytes > BW_MAX_FILE_SIZE)
    return bw_fail (error, BW_ERROR_LIMIT,
                    _ ("The limit for a file and all that it expands to is %d MiB"),
                    BW_MAX_FILE_SIZE / BW_MEBIBYTE);
  return TRUE;
}

gboolean
bw_check_level_size (gint64 width, gint64 height, GError **error)
{
  if (width > BW_MAX_SIDE || height > BW_MAX_SIDE)
    return bw_fail (error, BW_ERROR_LIMIT,
                    _ ("The level is larger than the limit of %d × %d cells"), BW_MAX_SIDE,
                    BW_MAX_SIDE);
  if (width < 1 || height < 1)
    return bw_fail (error, BW_ERROR_DAMAGED, _ ("The level has no cells"));
  return TRUE;
}

gboolean
bw_check_move_count (guint64 moves, GError **error)
{
  return moves <= BW_MAX_MOVES
         || bw_fail (error, BW_ERROR_LIMIT, _ ("The limit for a solution is %d moves"),
                     BW_MAX_MOVES);
}

static char *
place_message (const BwReader *reader, BwPlace place, const char *cause)
{
  if (reader->origins && place.line > 0 && place.line <= reader->origins->len)
    {
      BwPlace origin = g_array_index (reader->origins, BwPlace, place.line - 1);

      place = (BwPlace){ origin.line, origin.column ? place.column : 0 };
    }
  /* Translators: a file's name, a place in it, and what is wrong there. */
  if (place.column > 0)
    return g_strdup_printf (_ ("%s: line %u, column %u: %s"), reader->name, place.line,
                            place.column, cause);
  return g_strdup_printf (_ ("%s: line %u: %s"), reader->name, place.line, cause);
}

static void
replace_message (GError *error, char *message)
{
  g_free (error->message);
  error->message = message;
}

gboolean
bw_reader_locate (const BwReader *reader, BwPlace place, GError **error)
{
  if (error && *error)
    replace_message (*error, place_message (reader, place, (*error)->message));
  return FALSE;
}

gboolean
bw_reader_locate_offset (const BwReader *reader, gsize offset, GError **error)
{
  if (error && *error)
    replace_message (*error, g_strdup_printf (_ ("%s: offset %zu: %s"), reader->name, offset,
                                              (*error)->message));
  return FALSE;
}

void
bw_reader_warn (BwReader *reader, BwPlace place, const char *cause)
{
  g_ptr_array_add (reader->warnings, place_message (reader, place, cause));
}

void
bw_reader_skip_level (BwReader *reader, BwPlace place, const char *character)
{
  gunichar code = g_utf8_get_char (character);
  g_autofree char *shown = g_unichar_isprint (code) ? g_utf8_substring (character, 0, 1)
                                                    : g_strdup_printf ("U+%04X", code);
  g_autofree char *cause =
      g_strdup_printf (_ ("“%s” is not a cell, so this level was left out"), shown);

  bw_reader_warn (reader, place, cause);
  reader->skipped++;
}
