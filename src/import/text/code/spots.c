#include "import/text/code/spots.h"

enum
{
  MOST_DEPTH = 32,
  MOST_SPOTS = 1 << 20
};

typedef enum
{
  AXIS_X,
  AXIS_Y,
  AXIS_NEXT, /* the number has no key */
  AXIS_NONE
} Axis;

typedef struct
{
  guint first_row, first_spot;
} Bracket;

struct BwSpotReader
{
  GArray *spots;
  Bracket brackets[MOST_DEPTH];
  guint depth;

  gboolean is_listing; /* in the value of a key that names pieces */
  guint key_depth;
  BwListedPiece spot;
  Axis axis; /* of the next number */
  gboolean has[2];
};

BwSpotReader *
bw_spot_reader_new (GArray *spots)
{
  BwSpotReader *self = g_new0 (BwSpotReader, 1);

  self->spots = spots;
  return self;
}

/* "boxTargets" are slots. */
static BwTraits
find_piece (const char *key)
{
  BwTraits traits = bw_phrase_traits (key);

  if (traits & BW_IS_SLOT)
    return BW_IS_SLOT;
  if (traits & BW_IS_BOX)
    return BW_IS_BOX;
  return traits & BW_IS_MAN || (!traits && bw_phrase_has_word (key, "start")) ? BW_IS_MAN : 0;
}

static void
take_key (BwSpotReader *self, const char *key)
{
  gboolean is_inner = self->is_listing && self->depth > self->key_depth;
  BwTraits piece = is_inner ? self->spot.piece : find_piece (key);

  self->is_listing = piece != 0;
  if (!piece)
    return;
  if (!is_inner)
    self->key_depth = self->depth;
  if (piece != self->spot.piece)
    self->has[AXIS_X] = self->has[AXIS_Y] = FALSE;
  self->spot.piece = piece;
  self->axis = bw_phrase_has_word (key, "x c col column") ? AXIS_X
               : bw_phrase_has_word (key, "y r row")      ? AXIS_Y
                                                          : AXIS_NONE;
  self->spot.axes = bw_phrase_has_word (key, "x y") ? BW_AXES_XY : BW_AXES_SURE;
}

static void
take_value (BwSpotReader *self, const char *text, guint n_rows)
{
  Axis next = self->has[AXIS_X] ? AXIS_Y : AXIS_X;
  Axis axis = self->axis == AXIS_NEXT ? next : self->axis;
  guint64 number = 0;

  if (axis == AXIS_NONE || !g_ascii_string_to_unsigned (text, 10, 0, BW_MAX_SIDE, &number, NULL))
    return;
  if (self->axis == AXIS_NEXT)
    self->spot.axes = BW_AXES_BARE;
  *(axis == AXIS_X ? &self->spot.x : &self->spot.y) = number;
  self->has[axis] = TRUE;
  if (!self->has[AXIS_X] || !self->has[AXIS_Y] || self->spots->len == MOST_SPOTS)
    return;
  self->has[AXIS_X] = self->has[AXIS_Y] = FALSE;
  self->spot.row = n_rows;
  self->spot.end = G_MAXUINT;
  g_array_append_val (self->spots, self->spot);
}

static void
close_bracket (BwSpotReader *self, guint n_rows)
{
  self->depth--;
  self->is_listing &= self->depth > self->key_depth;
  self->has[AXIS_X] = self->has[AXIS_Y] = FALSE;
  if (self->depth >= MOST_DEPTH || n_rows - self->brackets[self->depth].first_row < BW_LEAST_SIDE)
    return;

  Bracket bracket = self->brackets[self->depth];

  for (guint i = bracket.first_spot; i < self->spots->len; i++)
    {
      BwListedPiece *spot = &g_array_index (self->spots, BwListedPiece, i);

      if (spot->end == G_MAXUINT)
        {
          spot->first = bracket.first_row;
          spot->end = n_rows;
        }
    }
}

void
bw_spot_reader_take_token (BwSpotReader *reader, const BwLexer *lexer, guint n_rows)
{
  if (lexer->is_key)
    take_key (reader, lexer->text->str);
  else if (lexer->token == BW_TOKEN_WORD && reader->is_listing)
    take_value (reader, lexer->text->str, n_rows);
  else if (lexer->token == BW_TOKEN_OPEN)
    {
      if (reader->depth < MOST_DEPTH)
        reader->brackets[reader->depth] = (Bracket){ n_rows, reader->spots->len };
      reader->depth++;
      reader->axis = AXIS_NEXT;
    }
  else if (lexer->token == BW_TOKEN_CLOSE && reader->depth > 0)
    close_bracket (reader, n_rows);
  else if (lexer->token == BW_TOKEN_COMMA || lexer->token == BW_TOKEN_SEMICOLON
           || (lexer->token == BW_TOKEN_NEWLINE && reader->axis != AXIS_NONE))
    reader->is_listing &= reader->depth > reader->key_depth;
}
