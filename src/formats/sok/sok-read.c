#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/kind.h"
#include "formats/sok/hexagonal.h"
#include "formats/sok/sok-heading.h"
#include "formats/sok/sok-line.h"
#include "formats/sok/sok-moves.h"
#include "formats/sok/sok-prescan.h"
#include "formats/sok/sok-section.h"
#include "formats/sok/sok.h"
#include "formats/sok/xsb-board.h"
#include "formats/text/text-board.h"

typedef struct
{
  BwReader *reader;
  BwSokTitles titles;
  BwSokCursor cursor;
  BwTextBoard board;
  GPtrArray *levels;
  GPtrArray *left_out; /* skipped levels, kept so that their notes and moves go to no other level */
  BwTexts texts;       /* the collection's */

  BwLevel *level; /* the latest */
  gboolean is_left_out;
  gboolean is_report;     /* the file is a playtester's report */
  gboolean follows_board; /* the current section comes directly after a board */
  const char *other_game; /* the game of the first level that was skipped as another game's */
  guint other_game_line;
  BwTexts *owner; /* the texts that `notes` and `comments` will be stored in */
  GString *notes, *comments, *scratch;
  gboolean has_keyed_title;
  BwLine title; /* the line that gave the latest level its title */
  /* The texts that get that line as a note if a `Title:` line replaces it. NULL stands for the
   * level's own. */
  BwTexts *title_source;
} Parse;

static void
set_text (Parse *parse, BwTexts *texts, BwText which, BwLine value)
{
  g_string_truncate (parse->scratch, 0);
  g_string_append_len (parse->scratch, value.text, (gssize) value.length);
  bw_texts_set (texts, which, parse->scratch->str);
}

static void
store_notes (Parse *parse)
{
  if (parse->notes->len > 1)
    bw_texts_set (parse->owner, BW_TEXT_NOTES, parse->notes->str);
  if (parse->comments->len > 0)
    bw_texts_set (parse->owner, BW_TEXT_COMMENTS, parse->comments->str);
  g_string_truncate (parse->notes, 0);
  g_string_truncate (parse->comments, 0);
}

/* Sets the title from a `Title:` line. If another line had given the title, that line becomes a
 * note. */
static void
override_title (Parse *parse, BwLine value)
{
  BwTexts *texts = &parse->level->texts;
  g_auto (BwTexts) old = bw_texts_copy (texts);

  set_text (parse, texts, BW_TEXT_TITLE, value);
  if (!bw_texts_has (&old, BW_TEXT_TITLE) || bw_texts_equal (&old, texts)
      || g_str_equal (bw_texts_get (&old, BW_TEXT_TITLE), BW_SOK_STAND_IN))
    return;
  if (!parse->title_source)
    {
      bw_line_append (&parse->title, parse->notes);
      return;
    }
  g_string_printf (parse->scratch, "%s\n\n", bw_texts_get (parse->title_source, BW_TEXT_NOTES));
  bw_line_append (&parse->title, parse->scratch);
  bw_texts_set (parse->title_source, BW_TEXT_NOTES, parse->scratch->str);
}

static gboolean
read_title_key (Parse *parse, const BwSokSection *section, const BwLine *line)
{
  const char *key = !parse->level && section->has_collection_key ? "Collection:" : "Title:";
  BwLine value;

  if (parse->has_keyed_title || !bw_sok_line_has_key (line, key, &value))
    return FALSE;
  if (parse->level)
    override_title (parse, value);
  else
    set_text (parse, &parse->texts, BW_TEXT_TITLE, value);
  parse->has_keyed_title = TRUE;
  return TRUE;
}

static gboolean
refuse_file (const Parse *parse, guint line, const char *game, GError **error)
{
  bw_fail (error, BW_ERROR_OTHER_GAME, _ ("These levels are for %s, which is another game"), game);
  return bw_reader_locate (parse->reader, (BwPlace){ line }, error);
}

static gboolean
refuse_game (Parse *parse, const BwLine *line, const char *game, GError **error)
{
  BwPlace place = { line->number };

  if (!parse->level)
    return refuse_file (parse, line->number, game, error);
  if (parse->is_left_out)
    return TRUE;
  if (!parse->other_game)
    {
      parse->other_game = game;
      parse->other_game_line = line->number;
    }

  g_autofree char *cause =
      g_strdup_printf (_ ("This level is for %s, which is another game, so it was left out"), game);

  bw_reader_warn (parse->reader, place, cause);
  parse->reader->skipped++;
  parse->is_left_out = TRUE;
  g_ptr_array_add (parse->left_out,
                   g_ptr_array_steal_index (parse->levels, parse->levels->len - 1));
  return TRUE;
}

static gboolean
names_author (const Parse *parse, const BwLine *line, BwLine *author)
{
  gboolean is_under_moves = parse->level && parse->owner != &parse->level->texts;

  return bw_sok_line_has_key (line, "Author:", author)
         || (is_under_moves && bw_sok_line_has_key (line, BW_SOK_PLAYER_KEY, author));
}

static gboolean
read_line (Parse *parse, const BwSokSection *section, const BwLine *line, GError **error)
{
  const char *game = bw_sok_line_other_game (line);
  BwLine text = bw_line_trim (*line);

  if (game)
    return refuse_game (parse, line, game, error);
  if (bw_sok_line_is_comment (line))
    bw_line_append (&text, parse->comments);
  else if (!bw_texts_has (parse->owner, BW_TEXT_AUTHOR) && names_author (parse, line, &text))
    set_text (parse, parse->owner, BW_TEXT_AUTHOR, text);
  else if (!bw_line_is_fence (line) && !read_title_key (parse, section, line))
    {
      text = bw_sok_line_unescape (line);
      if (text.length > 0 || parse->notes->len > 0)
        bw_line_append (&text, parse->notes);
    }
  return TRUE;
}

/* Reads the section's lines with numbers from `from` up to `to`, except its title. */
static gboolean
read_prose (Parse *parse, const BwSokSection *section, guint from, guint to, const BwLine *title,
            GError **error)
{
  BwScanner scanner = section->prose;
  BwLine line;

  for (guint i = 0; i < section->n_lines && scanner.line_number + 1 < to
                    && bw_scanner_next_line (&scanner, &line);
       i++)
    if (line.number >= from
        && (!title || line.number != title->number || bw_sok_line_other_game (&line))
        && !read_line (parse, section, &line, error))
      return FALSE;
  return TRUE;
}

/* Whether the line only numbers a level, as `12` and `Level 12` do. */
static gboolean
is_numbering (const BwLine *line)
{
  const char *space = memchr (line->text, ' ', line->length);
  const char *number = space ? space + 1 : line->text;

  number += *number == '#';
  return g_ascii_isdigit (*number)
         && number + strspn (number, "0123456789.") >= line->text + line->length;
}

static gboolean
begin_level (Parse *parse, const BwSokSection *section, const BwLine *title, GError **error)
{
  const BwChunk *block = &section->board;

  if (block->damage)
    bw_text_board_skip (block, parse->reader);
  else if (!bw_text_board_take (&parse->board, block, parse->reader, error))
    return FALSE;

  g_autoptr (BwMap) map = block->damage ? bw_map_new (1, 1) : bw_text_board_to_map (&parse->board);

  parse->level = bw_level_new (&bw_box_kind, map);
  parse->is_left_out = block->damage != NULL;
  g_ptr_array_add (parse->is_left_out ? parse->left_out : parse->levels, parse->level);
  parse->cursor.map = parse->level->map;
  parse->has_keyed_title = FALSE;
  if (title)
    {
      parse->title = *title;
      parse->title_source = section->ends_blank && parse->titles != BW_SOK_TITLES_ABOVE
                                    && !bw_sok_line_is_remark (title) && !is_numbering (title)
                                ? parse->owner
                                : NULL;
      set_text (parse, &parse->level->texts, BW_TEXT_TITLE, bw_sok_line_title (title));
    }
  parse->owner = &parse->level->texts;
  return !bw_map_is_hexagonal (map) || refuse_game (parse, &block->line, "Hexoban", error);
}

static void
add_solution (Parse *parse, const BwLine *title)
{
  g_auto (BwSolution) solution = bw_sok_moves_to_solution (parse->cursor.moves->str);

  if (title)
    set_text (parse, &solution.texts, BW_TEXT_TITLE, bw_sok_line_title (title));
  if (title && !bw_sok_line_is_remark (title))
    bw_sok_heading_read (parse->scratch->str, &solution);
  bw_level_add_solution (parse->level, &solution);
}

static void
begin_solution (Parse *parse, const BwLine *title)
{
  add_solution (parse, title);
  parse->owner = &parse->level->solutions[parse->level->n_solutions - 1].texts;
  /* Under moves, a `Title:` is a note unless the level still lacks one. */
  parse->has_keyed_title |= bw_texts_has (&parse->level->texts, BW_TEXT_TITLE);
}

/* Returns the number of the first line of prose that belongs to the board below it and not to the
 * body above, or G_MAXUINT if there is none. */
static guint
find_first_line_of_next (const Parse *parse, const BwSokSection *section, const BwLine *title)
{
  if (section->body != BW_SOK_BOARD)
    return G_MAXUINT;
  if (parse->titles == BW_SOK_TITLES_KEYED_ABOVE)
    return section->paragraph.first.number;
  return title && title->number < section->paragraph.last.number ? title->number : G_MAXUINT;
}

static gboolean
read_section (Parse *parse, const BwSokSection *section, GError **error)
{
  const BwLine *title = parse->titles == BW_SOK_TITLES_ABOVE && section->body == BW_SOK_BOARD
                            ? bw_sok_section_lone_line (section)
                            : bw_sok_section_title (section);
  guint from = 0;

  if (!parse->level && section->body == BW_SOK_BOARD)
    parse->is_report = g_strstr_len (section->prose.at,
                                     section->board.line.text - section->prose.at, BW_REPORT_MARK)
                       != NULL;
  /* In a playtester's report every title has a `Title:` key, so other text is the tester's
   * comment. */
  if (parse->is_report && section->body == BW_SOK_BOARD)
    title = NULL;
  if (parse->titles == BW_SOK_TITLES_UNDER && !parse->is_report)
    {
      if (parse->follows_board)
        {
          parse->title = section->first_text;
          set_text (parse, parse->owner, BW_TEXT_TITLE, bw_sok_line_title (&parse->title));
          from = parse->title.number + 1;
        }
      if (section->body == BW_SOK_BOARD || (title && title->number < from))
        title = NULL;
    }

  guint first_of_next = find_first_line_of_next (parse, section, title);

  if (!read_prose (parse, section, from, first_of_next, title, error))
    return FALSE;
  parse->follows_board = section->body == BW_SOK_BOARD;
  /* Moves after a key, as in `Solution: rrU`, are one of the level's properties. The lines below
   * them still belong to the level, not to the solution. */
  if (section->key.text && parse->owner == &parse->level->texts)
    {
      add_solution (parse, &section->key);
      return TRUE;
    }
  store_notes (parse);
  if (section->body == BW_SOK_MOVES && parse->level)
    begin_solution (parse, section->key.text ? &section->key : title);
  if (section->body != BW_SOK_BOARD)
    return TRUE;
  return begin_level (parse, section, title, error)
         && (first_of_next == G_MAXUINT
             || read_prose (parse, section, first_of_next, G_MAXUINT, title, error));
}

static gboolean
read_sections (Parse *parse, GError **error)
{
  const BwReader *reader = parse->reader;
  BwSokSection section;

  do
    {
      bw_sok_cursor_next (&parse->cursor, &section);
      if (!read_section (parse, &section, error)
          || !bw_progress_update (reader->progress,
                                  reader->size + (parse->cursor.scanner.at - reader->data),
                                  2 * reader->size, error))
        return FALSE;
    }
  while (section.body != BW_SOK_END);
  return parse->levels->len > 0 || !parse->other_game
         || refuse_file (parse, parse->other_game_line, parse->other_game, error);
}

BwCollection *
bw_sok_read (BwReader *reader, GError **error)
{
  g_autoptr (GPtrArray) levels = bw_levels_new ();
  g_autoptr (GPtrArray) left_out = bw_levels_new ();
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (GString) comments = g_string_new (NULL);
  g_autoptr (GString) scratch = g_string_new (NULL);
  Parse parse = { .reader = reader,
                  .cursor = bw_sok_cursor_make (reader),
                  .board = bw_text_board_make (&bw_xsb_dialect),
                  .levels = levels,
                  .left_out = left_out,
                  .notes = notes,
                  .comments = comments,
                  .scratch = scratch };
  BwCollection *collection = NULL;

  parse.owner = &parse.texts;
  if (bw_sok_prescan (reader, &parse.titles, error) && read_sections (&parse, error))
    {
      collection = bw_collection_new (levels);
      collection->texts = bw_texts_copy (&parse.texts);
    }
  bw_texts_clear (&parse.texts);
  bw_text_board_clear (&parse.board);
  bw_sok_cursor_clear (&parse.cursor);
  return collection;
}
