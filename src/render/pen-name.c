#include "render/pen-name.h"

#include <stdlib.h>

enum
{
  GRID = 100
};

/* Each stroke is a list of x y pairs on a grid of 100 × 100. Semicolons separate the strokes. */
static const struct
{
  const char *name, *strokes;
} glyphs[] = {
  { "地", "7 38 34 38;21 12 21 71;6 78 36 64;36 48 84 32 82 60 74 64;65 9 65 69;"
          "48 22 48 80 54 87 88 87 93 73" },
  { "槽", "5 30 35 30;20 7 20 94;20 32 14 52 5 68;22 44 34 56;41 17 95 17;"
          "45 29 90 29 90 54 45 54 45 29;45 41 90 41;60 6 60 54;75 6 75 54;"
          "50 65 86 65 86 93 50 93 50 65;50 79 86 79" },
  { "牆", "12 12 12 40 30 40;30 6 30 95;4 60 30 60;14 60 13 78 6 92;42 18 94 18;68 5 68 50;"
          "54 26 44 42;52 32 60 41;83 26 75 42;81 32 92 42;39 50 97 50;"
          "46 61 90 61 90 94 46 94 46 61;60 72 76 72 76 83 60 83 60 72" },
  { "磚", "4 18 37 18;20 18 14 42 4 60;14 48 33 48 33 82 14 82 14 48;43 15 95 15;"
          "48 26 89 26 89 48 48 48 48 26;48 37 89 37;68 5 68 58;44 59 90 58;87 53 94 63;"
          "41 71 97 71;79 64 79 93 69 93;53 79 60 86" },
  { "箱", "22 5 8 28;18 15 47 15;29 17 34 27;62 5 51 28;58 15 94 15;72 17 78 27;6 48 47 48;"
          "27 35 27 95;27 50 18 68 6 82;29 58 44 72;56 39 88 39 88 93 56 93 56 39;56 57 88 57;"
          "56 75 88 75" },
  { "人", "50 8 49 34 44 54 33 73 8 92;49 34 55 54 68 74 93 91" },
};

static void
trace (cairo_t *cr, const char *strokes, double scale)
{
  cairo_new_path (cr);
  for (const char *at = strokes; *at;)
    {
      char *end = NULL;
      double x = (double) strtol (at, &end, 10);
      double y = (double) strtol (end, &end, 10);

      cairo_line_to (cr, x * scale, y * scale);
      if (*end == ';')
        cairo_new_sub_path (cr);
      at = end + (*end == ';');
    }
}

gboolean
bw_draw_pen_name (cairo_t *cr, const char *name, double size)
{
  for (gsize i = 0; i < G_N_ELEMENTS (glyphs); i++)
    if (g_str_equal (glyphs[i].name, name))
      {
        trace (cr, glyphs[i].strokes, size / GRID);
        cairo_set_line_width (cr, size * 0.06);
        cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke (cr);
        return TRUE;
      }
  return FALSE;
}
