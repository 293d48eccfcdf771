#include <string.h>

#include "boxes/block.h"
#include "formats/sok/sok-heading.h"
#include "formats/sok/sok-line.h"
#include "formats/sok/sok-moves.h"
#include "formats/sok/sok.h"
#include "formats/sok/xsb-board.h"

typedef struct
{
  GString *out;
  gboolean marks_titles; /* titles are written after `;`, as in plain XSB */
  /* Notes were written last. If no title follows, their last line would be read as one. */
  gboolean after_notes;
  gboolean is_report; /* in a playtester's report, only a `Title:` line is read as a title */
} Writer;

static void
write_blank_line (Writer *writer)
{
  if (writer->out->len > 0)
    g_string_append_c (writer->out, '\n');
}

static void
write_key (Writer *writer, const char *key, const char *value)
{
  g_string_append (writer->out, key);
  if (*value)
    g_string_append_c (writer->out, ' ');
  g_string_append (writer->out, value);
  g_string_append_c (writer->out, '\n');
}

static void
write_comments (Writer *writer, const BwTexts *texts)
{
  const char *comments = bw_texts_get (texts, BW_TEXT_COMMENTS);
  BwScanner scanner = { .at = comments, .end = comments + strlen (comments) };
  BwLine line;

  while (bw_scanner_next_line (&scanner, &line))
    {
      if (!bw_line_has_prefix (&line, "::"))
        g_string_append (writer->out, line.length > 0 ? ":: " : "::");
      bw_line_append (&line, writer->out);
    }
}

static void
write_author_and_notes (Writer *writer, const char *author_key, const BwTexts *texts)
{
  const char *notes = bw_texts_get (texts, BW_TEXT_NOTES);
  BwScanner scanner = { .at = notes, .end = notes + strlen (notes) };
  BwLine line;

  if (bw_texts_has (texts, BW_TEXT_AUTHOR))
    write_key (writer, author_key, bw_texts_get (texts, BW_TEXT_AUTHOR));
  writer->after_notes = bw_texts_has (texts, BW_TEXT_NOTES);
  if (writer->after_notes)
    write_blank_line (writer);
  while (bw_scanner_next_line (&scanner, &line))
    {
      if (bw_sok_line_needs_escape (&line))
        g_string_append_c (writer->out, '\\');
      bw_line_append (&line, writer->out);
    }
}

/* Whether the title, alone on a line, is read back as the same title. */
static gboolean
can_stand_bare (const char *title)
{
  BwLine line = bw_line_from_string (title);

  return line.length > 0 && !g_str_equal (title, BW_SOK_STAND_IN)
         && bw_sok_line_can_be_title (&line) && !bw_sok_line_needs_escape (&line)
         && !bw_sok_line_is_property (&line) && bw_sok_line_title (&line).length == line.length;
}

static void
write_solution (Writer *writer, const BwSolution *solution)
{
  g_autofree char *heading = bw_sok_heading_dup (
      solution, can_stand_bare (bw_texts_get (&solution->texts, BW_TEXT_TITLE)));

  write_blank_line (writer);
  write_key (writer, heading, "");
  bw_sok_moves_append (writer->out, solution,
                       solution->role == BW_ROLE_POSITION && solution->redo > 0);
  write_author_and_notes (writer, BW_SOK_PLAYER_KEY, &solution->texts);
  write_comments (writer, &solution->texts);
}

/* A single row, or rows with no piece or slot, are read as a note unless a `Title:` line
 * follows. */
static gboolean
would_read_as_note (const BwMap *map)
{
  for (int i = 0; map->height > 1 && i < bw_map_area (map); i++)
    if (map->cells[i] != BW_LAND && map->cells[i] != BW_WALL)
      return FALSE;
  return TRUE;
}

/* Whether the title can be written after a `;`. Nearly any can, even an empty one. */
static gboolean
can_be_marked (const char *title)
{
  g_autofree char *marked = g_strconcat ("; ", title, NULL);
  BwLine line = bw_line_from_string (marked);

  return !bw_sok_line_says_more (&line);
}

static void
write_level (Writer *writer, const BwLevel *level)
{
  g_autoptr (BwMap) map = bw_xsb_reduce_map (level->map);
  const char *title = bw_level_title (level);
  gboolean is_marked = writer->marks_titles && can_be_marked (title);
  gboolean is_below =
      writer->is_report ? *title != '\0'
                        : !is_marked && (*title || writer->after_notes) && !can_stand_bare (title);

  if (!writer->is_report && (is_below ? writer->after_notes : *title || writer->after_notes))
    {
      write_blank_line (writer);
      if (is_marked)
        write_key (writer, ";", title);
      else
        write_key (writer, is_below ? BW_SOK_STAND_IN : title, "");
    }
  write_blank_line (writer);
  bw_xsb_append_board (writer->out, map, FALSE);
  /* A single row of floor would be read as a ruler, so a `|` marks it as a row. */
  if (map->height == 1 && bw_map_content (map).width == 0)
    g_string_insert_c (writer->out, (gssize) writer->out->len - 1, '|');
  if (is_below || would_read_as_note (map))
    write_key (writer, "Title:", title);
  write_author_and_notes (writer, "Author:", &level->texts);
  write_comments (writer, &level->texts);
  /* Stale solutions come last, because other programs take the first list of moves for the
   * solution. */
  for (int is_stale = 0; is_stale < 2; is_stale++)
    for (guint i = 0; i < level->n_solutions; i++)
      if (bw_solution_is_stale (&level->solutions[i]) == is_stale)
        write_solution (writer, &level->solutions[i]);
}

static gboolean
write_collection (Writer *writer, const BwCollection *collection, BwProgress *progress,
                  GError **error)
{
  guint count = bw_collection_size (collection);

  write_comments (writer, &collection->texts);
  if (bw_texts_has (&collection->texts, BW_TEXT_TITLE))
    write_key (writer, "Collection:", bw_texts_get (&collection->texts, BW_TEXT_TITLE));
  write_author_and_notes (writer, "Author:", &collection->texts);
  writer->is_report = strstr (writer->out->str, BW_REPORT_MARK) != NULL;
  for (guint i = 0; i < count; i++)
    {
      const BwLevel *level = bw_collection_get (collection, i);

      if (!bw_progress_update (progress, i, count, error))
        return FALSE;
      if (bw_format_holds (&bw_format_sok, level))
        write_level (writer, level);
    }
  return TRUE;
}

gboolean
bw_sok_write (const BwCollection *collection, GString *out, BwProgress *progress, GError **error)
{
  return write_collection (&(Writer){ .out = out }, collection, progress, error);
}

gboolean
bw_xsb_write (const BwCollection *collection, GString *out, BwProgress *progress, GError **error)
{
  return write_collection (&(Writer){ .out = out, .marks_titles = TRUE }, collection, progress,
                           error);
}
