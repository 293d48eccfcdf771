#include "core/kinds/box-marks.h"

void
bw_box_marks_add (guint8 *marks, const BwField *field, const guint8 *cells, BwMark mark)
{
  int width = field->width;

  for (int y = 0; y < field->height; y++, marks += width)
    {
      const guint8 *row = cells + bw_field_index (field, (BwPoint){ 0, y });

      for (int x = 0; x < width; x++)
        marks[x] |= row[x] ? mark : 0;
    }
}

guint8 *
bw_box_marks_new (const BwField *field, const guint8 *dead)
{
  guint8 *marks = g_malloc0_n (field->width, field->height);

  /* Without a man and a slot every cell is dead, and shading them all would tell nothing. */
  if (dead && field->men > 0 && field->slots > 0)
    bw_box_marks_add (marks, field, dead, BW_MARK_DEAD);
  return marks;
}
