#include "import/tiled/tile-stack.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#include "core/kind.h"
#include "import/text/words.h"

enum
{
  NUMBER_BITS = 0x0fffffff, /* the others flip and turn the tile */
  NAMED = NUMBER_BITS + 1,  /* added to the index of an object's name */
  MOST_PLACE = 1 << 24,
  MOST_AREA = BW_MAX_SIDE * BW_MAX_SIDE
};

typedef struct
{
  BwPoint at;
  guint32 number;
} Tile;

typedef struct
{
  char text[BW_SYMBOL_SIZE];
  BwTraits traits;
  gboolean has_unknown;
} Cell;

BwTileStack
bw_tile_stack_make (void)
{
  return (BwTileStack){ g_array_new (FALSE, FALSE, sizeof (Tile)),
                        g_hash_table_new_full (NULL, NULL, NULL, g_free),
                        g_ptr_array_new_with_free_func (g_free) };
}

void
bw_tile_stack_clear (BwTileStack *stack)
{
  g_array_unref (stack->tiles);
  g_hash_table_unref (stack->classes);
  g_ptr_array_unref (stack->names);
  g_free (stack->title);
}

static gboolean
check_room (const BwTileStack *stack, guint count, GError **error)
{
  return bw_budget_spend (&(BwReadBudget){ 0 }, 0,
                          ((guint64) stack->tiles->len + count) * sizeof (Tile), error);
}

gboolean
bw_tile_stack_add_layer (BwTileStack *stack, BwRect frame, const GArray *numbers, GError **error)
{
  if (!bw_check_level_size (frame.width, frame.height, error)
      || !check_room (stack, numbers->len, error))
    return FALSE;
  if (numbers->len != (guint) (frame.width * frame.height))
    return bw_fail (error, BW_ERROR_DAMAGED, _ ("A layer of %d × %d cells has %u tiles"),
                    frame.width, frame.height, numbers->len);
  for (int i = 0; i < (int) numbers->len; i++)
    {
      Tile tile = { { CLAMP (frame.x, -MOST_PLACE, MOST_PLACE) + i % frame.width,
                      CLAMP (frame.y, -MOST_PLACE, MOST_PLACE) + i / frame.width },
                    g_array_index (numbers, guint32, i) & NUMBER_BITS };

      if (tile.number != 0)
        g_array_append_val (stack->tiles, tile);
    }
  return TRUE;
}

gboolean
bw_tile_stack_add_object (BwTileStack *stack, double x, double y, guint32 number, const char *name,
                          GError **error)
{
  /* A tile hangs from its lower corner; the others may be points anywhere in their cell. */
  double column = number ? round (x / stack->tile_width) : floor (x / stack->tile_width);
  double row = number ? round (y / stack->tile_height) - 1 : floor (y / stack->tile_height);

  if (!(fabs (column) < MOST_PLACE && fabs (row) < MOST_PLACE)
      || (!number && !(name && bw_name_traits (name))))
    return TRUE;
  if (!check_room (stack, 1, error))
    return FALSE;

  Tile tile = { { (int) column, (int) row },
                number ? number & NUMBER_BITS : NAMED + stack->names->len };

  if (!number)
    g_ptr_array_add (stack->names, g_strdup (name));
  g_array_append_val (stack->tiles, tile);
  return TRUE;
}

void
bw_tile_stack_set_class (BwTileStack *stack, guint32 number, const char *class)
{
  g_hash_table_insert (stack->classes, GUINT_TO_POINTER (number), g_strdup (class));
}

gboolean
bw_tile_numbers_decode (GArray *numbers, const char *base64, const char *compression,
                        GError **error)
{
  gboolean is_packed = compression && *compression;

  if (is_packed && !bw_word_is_among (compression, "zlib gzip"))
    return bw_fail (error, BW_ERROR_VERSION,
                    _ ("Layers that are packed with %s are not read; save the map with CSV layers"),
                    compression);

  gsize size = 0;
  guchar *data = g_base64_decode (base64, &size);
  g_autoptr (GInputStream) plain = g_memory_input_stream_new_from_data (data, size, g_free);
  g_autoptr (GZlibDecompressor) unpacker =
      g_zlib_decompressor_new (is_packed && *compression == 'g' ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                                : G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr (GInputStream) stream =
      is_packed ? g_converter_input_stream_new (plain, G_CONVERTER (unpacker))
                : g_object_ref (plain);
  guint32 piece[256];

  /* One more than a layer may have is enough to refuse it. */
  for (size = sizeof piece; size == sizeof piece && numbers->len <= MOST_AREA;)
    {
      if (!g_input_stream_read_all (stream, piece, sizeof piece, &size, NULL, NULL))
        return bw_fail (error, BW_ERROR_DAMAGED, _ ("The packed tiles of a layer are damaged"));
      for (gsize i = 0; i < size / sizeof *piece; i++)
        g_array_append_vals (numbers, &(guint32){ GUINT32_FROM_LE (piece[i]) }, 1);
    }
  return TRUE;
}

/* Our own maps without layers have classes such as "boxes-2", after the state of the block. */
static BwTraits
traits_of_class (const char *class)
{
  gsize length = strlen (bw_box_kind.name);
  gboolean is_ours = strncmp (class, bw_box_kind.name, length) == 0 && class[length] == '-'
                     && (guint) g_ascii_digit_value (class[length + 1]) < BW_N_STATES;

  return bw_name_traits (is_ours ? bw_role_name (g_ascii_digit_value (class[length + 1])) : class);
}

static void
put_tile (const BwTileStack *stack, Cell *cell, guint32 number)
{
  const char *class = number >= NAMED
                          ? stack->names->pdata[number - NAMED]
                          : g_hash_table_lookup (stack->classes, GUINT_TO_POINTER (number));
  BwTraits traits = class && strlen (class) < G_MAXUINT8 ? traits_of_class (class) : 0;
  char part[BW_SYMBOL_SIZE];

  if (number >= NAMED)
    g_strlcpy (part, bw_role_name (MIN (bw_traits_role (traits), BW_OUTSIDE)), sizeof part);
  else
    g_snprintf (part, sizeof part, "%u", number);
  /* Of a pile too high to spell, the top tells most. */
  if (strlen (cell->text) + 1 + strlen (part) >= BW_SYMBOL_SIZE)
    *cell->text = '\0';
  g_strlcat (cell->text, *cell->text ? "+" : "", BW_SYMBOL_SIZE);
  g_strlcat (cell->text, part, BW_SYMBOL_SIZE);
  cell->traits |= traits;
  cell->has_unknown |= traits == 0;
}

BwGridSet *
bw_tile_stack_flatten (const BwTileStack *stack, BwLines lines)
{
  BwGridSet *finding = bw_grid_set_new ();
  BwRect bounds = { 0 };

  for (guint i = 0; i < stack->tiles->len; i++)
    bounds = bw_rect_include (bounds, g_array_index (stack->tiles, Tile, i).at);

  g_autoptr (BwMap) map = bw_grid_set_start_grid (finding, bounds.width, bounds.height, lines);

  if (!map)
    return finding;

  g_autofree Cell *cells = g_new0 (Cell, bw_map_area (map));
  gboolean has_land = FALSE;

  for (guint i = 0; i < stack->tiles->len; i++)
    {
      Tile tile = g_array_index (stack->tiles, Tile, i);
      Cell *cell =
          &cells[bw_map_index (map, (BwPoint){ tile.at.x - bounds.x, tile.at.y - bounds.y })];

      put_tile (stack, cell, tile.number);
      has_land |= (cell->traits & BW_IS_LAND) != 0;
    }
  for (int i = 0; i < bw_map_area (map); i++)
    {
      if (!(map->cells[i] =
                bw_scan_add_symbol (finding->scan, *cells[i].text ? cells[i].text : "0")))
        return finding;
      if (!*cells[i].text)
        cells[i].traits = has_land ? BW_IS_OUTSIDE : 0;
      /* An unknown tile on the floor may be a piece; under a wall it does not matter. */
      if (!cells[i].has_unknown || cells[i].traits & BW_IS_WALL)
        finding->scan->symbols[map->cells[i]].stated = bw_traits_role (cells[i].traits);
    }
  bw_scan_add_grid (finding->scan, map, stack->title, lines.line, lines.last_line);
  finding->trusts_roles = TRUE;
  return finding;
}
