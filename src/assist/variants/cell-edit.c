#include "assist/variants/cell-edit.h"

#include "assist/trial.h"
#include "core/edit.h"

static BwPiece
piece_of (BwWhatIf kind)
{
  return kind == BW_WHAT_IF_BOX    ? BW_PIECE_BOX
         : kind == BW_WHAT_IF_SLOT ? BW_PIECE_SLOT
                                   : BW_PIECE_MAN;
}

static gboolean
applies (const BwCellEdit *self, BwPoint cell)
{
  const BwField *field = self->field;
  BwWhatIf kind = self->kind;
  int at = bw_field_index (field, cell);

  if (kind == BW_WHAT_IF_LAND)
    return field->cells[at] == BW_WALL
           && (field->area[at - 1] | field->area[at + 1] | field->area[at - field->stride]
               | field->area[at + field->stride]);
  if (bw_what_if_walls (kind))
    return field->area[at]
           && (field->cells[at] == BW_LAND
               || (kind == BW_WHAT_IF_SPARE && field->cells[at] == BW_BOX1));
  return field->area[at] && bw_block_takes_piece (field->cells[at], piece_of (kind))
         && bw_block_has_piece (bw_map_get (self->level->map, self->piece), piece_of (kind));
}

/* Whether a box ever has to move is a question about that box alone. */
static BwSymmetry
symmetry_at (const BwCellEdit *self, BwPoint at)
{
  return bw_what_if_paints (self->kind) && bw_map_get (self->level->map, at) != BW_BOX1
             ? self->symmetry
             : BW_SYMMETRY_NONE;
}

static gboolean
has_twin (const BwTwins *twins, BwPoint at)
{
  for (int i = 0; i < twins->count; i++)
    if (bw_point_equal (twins->cells[i], at))
      return TRUE;
  return FALSE;
}

BwTwins
bw_cell_edit_find_twins (const BwCellEdit *self, BwPoint at)
{
  const BwMap *map = self->level->map;
  BwSymmetry symmetry = symmetry_at (self, at);
  BwTwins twins = { 0 };

  if (!applies (self, at))
    return twins;
  for (int i = 0; i < bw_symmetry_count (symmetry); i++)
    {
      BwPoint image = bw_symmetry_image (symmetry, map, at, i);

      if (bw_map_contains (map, image) && applies (self, image)
          && symmetry_at (self, image) == symmetry && !has_twin (&twins, image))
        twins.cells[twins.count++] = image;
    }
  return twins;
}

BwMap *
bw_cell_edit_make (const BwCellEdit *self, BwPoint at)
{
  g_auto (BwEdit) edit = bw_edit_begin (self->level);
  g_autoptr (GArray) cells = bw_points_new ();

  edit.symmetry = symmetry_at (self, at);
  bw_points_add (cells, at);
  if (bw_what_if_paints (self->kind))
    bw_edit_stroke (&edit, cells,
                    (BwBrush){ BW_BRUSH_PAINT, bw_what_if_walls (self->kind) ? BW_WALL : BW_LAND });
  else
    bw_map_move_piece (edit.map, piece_of (self->kind), bw_map_index (edit.map, self->piece),
                       bw_map_index (edit.map, at));
  return g_steal_pointer (&edit.map);
}
