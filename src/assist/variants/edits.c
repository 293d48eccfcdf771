#include "assist/variants/edits.h"

typedef enum
{
  TOGGLE_WALL,
  PAINT_BOX_ON_SLOT,
  MOVE,
  ADD,
  REMOVE
} Verb;

typedef struct
{
  Verb verb;
  BwPiece piece;
  int from;
} Source;

/* A prime above any number of cells or sources, so that its multiples go through all their pairs.
 */
enum
{
  SHUFFLE = 2147483647
};

static void
add_source (BwEdits *edits, Verb verb, BwPiece piece, int from)
{
  g_array_append_vals (edits->sources, &(Source){ verb, piece, from }, 1);
}

BwEdits
bw_edits_of (const BwMap *map, gboolean mends_counts)
{
  g_autoptr (BwField) field = bw_field_new (map);
  BwEdits edits = { map, g_array_new (FALSE, FALSE, sizeof (int)),
                    g_array_new (FALSE, FALSE, sizeof (Source)) };
  const int wanted[BW_N_PIECES] = { MAX (field->slots, 1) - field->boxes,
                                    field->boxes - field->slots, 1 - field->men };

  add_source (&edits, TOGGLE_WALL, 0, 0);
  if (!mends_counts)
    add_source (&edits, PAINT_BOX_ON_SLOT, 0, 0);
  for (BwPiece piece = 0; mends_counts && piece < BW_N_PIECES; piece++)
    if (wanted[piece] != 0)
      add_source (&edits, wanted[piece] > 0 ? ADD : REMOVE, piece, 0);
  for (int i = 0; i < bw_map_area (map); i++)
    {
      const guint8 *area = field->area + bw_field_index (field, bw_map_point (map, i));

      if (area[0] | area[-1] | area[1] | area[-field->stride] | area[field->stride])
        g_array_append_val (edits.cells, i);
      for (BwPiece piece = 0; area[0] && piece < BW_N_PIECES; piece++)
        if (bw_block_has_piece (map->cells[i], piece))
          add_source (&edits, MOVE, piece, i);
    }
  edits.count = (guint64) edits.cells->len * edits.sources->len;
  edits.step = edits.count ? SHUFFLE % edits.count : 0;
  return edits;
}

void
bw_edits_clear (BwEdits *edits)
{
  g_clear_pointer (&edits->cells, g_array_unref);
  g_clear_pointer (&edits->sources, g_array_unref);
}

static gboolean
fits (Source source, BwBlock cell)
{
  if (source.verb == PAINT_BOX_ON_SLOT)
    return cell == BW_LAND;
  if (source.verb == TOGGLE_WALL)
    return cell == BW_LAND || cell == BW_WALL;
  return source.verb == REMOVE ? bw_block_has_piece (cell, source.piece)
                               : bw_block_takes_piece (cell, source.piece);
}

/* Whether the cell is a wall next to a brick. Removing that wall would leave the brick, which is
 * only decoration, to do a wall's job. */
static gboolean
hides_brick (const BwMap *map, int at)
{
  for (BwDirection d = 0; map->cells[at] == BW_WALL && d < BW_N_DIRECTIONS; d++)
    if (bw_map_get (map, bw_point_step (bw_map_point (map, at), d)) == BW_BRICK)
      return TRUE;
  return FALSE;
}

BwMap *
bw_edits_next (BwEdits *edits)
{
  while (edits->next < edits->count)
    {
      guint64 pair = edits->next++ * edits->step % edits->count;
      Source source = g_array_index (edits->sources, Source, pair / edits->cells->len);
      int at = g_array_index (edits->cells, int, pair % edits->cells->len);

      if (!fits (source, edits->map->cells[at])
          || (source.verb == TOGGLE_WALL && hides_brick (edits->map, at)))
        continue;

      BwMap *map = bw_map_copy (edits->map);

      if (source.verb == TOGGLE_WALL)
        map->cells[at] ^= BW_WALL;
      else if (source.verb == PAINT_BOX_ON_SLOT)
        map->cells[at] = BW_BOX1;
      else
        map->cells[at] = bw_block_toggle_piece (map->cells[at], source.piece);
      if (source.verb == MOVE)
        map->cells[source.from] = bw_block_toggle_piece (map->cells[source.from], source.piece);
      return map;
    }
  return NULL;
}
