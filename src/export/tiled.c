#include "export/tiled.h"

#include <string.h>

#include "core/legend.h"
#include "export/surface.h"
#include "formats/xml/xml-write.h"

enum
{
  COLUMNS = 16
};

typedef struct
{
  const BwKind *kind;
  BwTile tile;
} Entry;

typedef enum
{
  ALL,
  GROUND,
  PIECES
} Layer;

/* Tiled counts the tiles from 1, and takes 0 for none. */
typedef struct
{
  GArray *entries;
  int tile_size;
  const char *stem, *picture_name;
  BwTheme theme;
  gboolean is_layered;
} Tileset;

static BwPoint
picture_size (const Tileset *set)
{
  int rows = MAX (1, ((int) set->entries->len + COLUMNS - 1) / COLUMNS);

  return (BwPoint){ COLUMNS * set->tile_size, rows * set->tile_size };
}

static void
add_entry (Tileset *set, const BwKind *kind, BwTile tile)
{
  g_array_append_vals (set->entries, &(Entry){ kind, tile }, 1);
}

/* A corner is joined only between two joined sides. */
static gboolean
can_occur (guint joins)
{
  for (guint corner = BW_JOIN_NORTH_WEST; corner <= BW_JOIN_SOUTH_WEST; corner <<= 2)
    if ((joins & corner)
        && !((joins & corner >> 1)
             && (joins & (corner == BW_JOIN_SOUTH_WEST ? BW_JOIN_WEST : corner << 1))))
      return FALSE;
  return TRUE;
}

/* Lists the tiles of box levels in the same order for every export, so that a game can rely on
 * their numbers. Those of merge boards come last. */
static void
list_tiles (Tileset *set, const BwSheetLevels *levels)
{
  guint highest = 0;

  for (BwTile tile = 0; tile < BW_N_STATES; tile++)
    add_entry (set, &bw_box_kind, tile);
  add_entry (set, &bw_box_kind, BW_TILE_OUTSIDE);
  for (guint joins = 1; joins <= G_MAXUINT8; joins++)
    if (can_occur (joins))
      add_entry (set, &bw_box_kind, BW_WALL | joins << BW_TILE_JOINS_SHIFT);
  for (guint i = 0; i < levels->indices->len; i++)
    {
      const BwLevel *level =
          bw_collection_get (levels->collection, bw_indices_get (levels->indices, i));

      for (int k = 0; level->kind != &bw_box_kind && k < bw_map_area (level->map); k++)
        while (highest <= level->map->cells[k])
          add_entry (set, level->kind, highest++);
    }
}

static guint
find_number (const Tileset *set, const BwKind *kind, BwTile tile)
{
  for (guint i = 0; i < set->entries->len; i++)
    if (g_array_index (set->entries, Entry, i).tile == tile
        && g_array_index (set->entries, Entry, i).kind == kind)
      return i + 1;
  return 0;
}

/* The level's tile numbers as comma-separated rows. */
static char *
dup_layer (const Tileset *set, const BwLevel *level, Layer layer)
{
  g_autofree BwTile *tiles = bw_render_dup_picture_tiles (level, &set->theme);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < bw_map_area (level->map); i++)
    {
      guint8 cell = level->map->cells[i];
      gboolean is_piece = level->kind == &bw_box_kind ? bw_block_is_piece (cell) : cell != 0;
      BwTile tile = level->kind == &bw_box_kind ? tiles[i] : cell;

      if (layer == GROUND && is_piece)
        tile = level->kind == &bw_box_kind ? bw_block_ground (cell) : 0;
      /* Outside the walls, only bare floor has a tile of its own. */
      if (tile != BW_TILE_OUTSIDE)
        tile &= ~BW_TILE_OUTSIDE;
      g_string_append_printf (text, "%s%u,", i % level->map->width == 0 ? "\n" : "",
                              layer == PIECES && !is_piece ? 0
                                                           : find_number (set, level->kind, tile));
    }
  text->str[text->len - 1] = '\n';
  return g_string_free (text, FALSE);
}

static char *
dup_class (const Tileset *set, Entry entry)
{
  guint cell = entry.tile & BW_TILE_CELL;

  if (set->is_layered && entry.kind == &bw_box_kind)
    return g_strdup (bw_role_name (entry.tile == BW_TILE_OUTSIDE ? BW_OUTSIDE : cell));
  return g_strdup_printf ("%s-%u", entry.kind->name, cell);
}

static GBytes *
draw_tileset (const Tileset *set, GError **error)
{
  BwPoint size = picture_size (set);
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.x, size.y);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  for (guint i = 0; i < set->entries->len; i++)
    {
      Entry entry = g_array_index (set->entries, Entry, i);
      guint row = i / COLUMNS;
      guint8 cell = entry.tile & BW_TILE_CELL;
      gboolean is_alone =
          set->is_layered && (entry.kind == &bw_box_kind ? bw_block_is_piece (cell) : cell != 0);

      cairo_save (cr);
      cairo_translate (cr, i % COLUMNS * set->tile_size, row * set->tile_size);
      cairo_rectangle (cr, 0, 0, set->tile_size, set->tile_size);
      cairo_clip (cr);
      bw_art_draw_tile (bw_art_for (entry.kind), &(BwPainter){ cr, set->tile_size, &set->theme },
                        entry.tile | (is_alone ? BW_TILE_SPRITE : 0));
      cairo_restore (cr);
    }
  return bw_surface_encode_png (surface, error);
}

static void
write_property (BwXmlWriter *writer, const char *name, const char *value)
{
  if (!*value)
    return;
  bw_xml_open (writer, "property");
  bw_xml_attribute (writer, "name", name);
  bw_xml_attribute (writer, "value", value);
  bw_xml_close (writer);
}

static void
write_size (BwXmlWriter *writer, BwPoint size)
{
  bw_xml_number (writer, "width", size.x);
  bw_xml_number (writer, "height", size.y);
}

static void
write_tile_size (BwXmlWriter *writer, const Tileset *set)
{
  bw_xml_number (writer, "tilewidth", set->tile_size);
  bw_xml_number (writer, "tileheight", set->tile_size);
}

static void
write_tileset (BwXmlWriter *writer, const Tileset *set)
{
  /* Tiled would read the text before a colon as a URL scheme. */
  g_autofree char *source =
      g_strconcat (strchr (set->picture_name, ':') ? "./" : "", set->picture_name, NULL);

  bw_xml_open (writer, "tileset");
  bw_xml_number (writer, "firstgid", 1);
  bw_xml_attribute (writer, "name", set->stem);
  write_tile_size (writer, set);
  bw_xml_number (writer, "tilecount", set->entries->len);
  bw_xml_number (writer, "columns", COLUMNS);
  bw_xml_open (writer, "image");
  bw_xml_attribute (writer, "source", source);
  write_size (writer, picture_size (set));
  bw_xml_close (writer);
  /* A game that loads the map needs to know what each picture stands for. */
  for (guint i = 0; i < set->entries->len; i++)
    {
      Entry entry = g_array_index (set->entries, Entry, i);
      g_autofree char *type = dup_class (set, entry);

      bw_xml_open (writer, "tile");
      bw_xml_number (writer, "id", i);
      bw_xml_attribute (writer, "type", type);
      bw_xml_close (writer);
    }
  bw_xml_close (writer);
}

static void
write_layer (BwXmlWriter *writer, const Tileset *set, const BwLevel *level, Layer layer)
{
  static const char *const names[] = { "Level", "Ground", "Pieces" };
  g_autofree char *numbers = dup_layer (set, level, layer);

  bw_xml_open (writer, "layer");
  bw_xml_number (writer, "id", layer == PIECES ? 2 : 1);
  bw_xml_attribute (writer, "name", names[layer]);
  write_size (writer, (BwPoint){ level->map->width, level->map->height });
  bw_xml_open (writer, "data");
  bw_xml_attribute (writer, "encoding", "csv");
  bw_xml_text (writer, numbers);
  bw_xml_close (writer);
  bw_xml_close (writer);
}

static GBytes *
write_map (const Tileset *set, const BwLevel *level)
{
  GString *out = g_string_new (NULL);
  BwXmlWriter *writer = bw_xml_writer_new (out);
  BwPoint size = { level->map->width, level->map->height };

  bw_xml_open (writer, "map");
  bw_xml_attribute (writer, "version", "1.8");
  bw_xml_attribute (writer, "tiledversion", "1.8.2");
  bw_xml_attribute (writer, "orientation", "orthogonal");
  bw_xml_attribute (writer, "renderorder", "right-down");
  write_size (writer, size);
  write_tile_size (writer, set);
  bw_xml_number (writer, "infinite", 0);
  bw_xml_number (writer, "nextlayerid", set->is_layered ? 3 : 2);
  bw_xml_number (writer, "nextobjectid", 1);
  bw_xml_open (writer, "properties");
  write_property (writer, "kind", level->kind->name);
  write_property (writer, "title", bw_level_title (level));
  write_property (writer, "author", bw_texts_get (&level->texts, BW_TEXT_AUTHOR));
  bw_xml_close (writer);
  write_tileset (writer, set);
  write_layer (writer, set, level, set->is_layered ? GROUND : ALL);
  if (set->is_layered)
    write_layer (writer, set, level, PIECES);
  bw_xml_writer_free (writer);
  return g_string_free_to_bytes (out);
}

GPtrArray *
bw_tiled_export (const BwSheetLevels *levels, const char *name, int tile_size, GError **error)
{
  guint count = levels->indices->len;
  const char *dot = strrchr (name, '.');
  g_autofree char *stem = g_utf8_make_valid (name, dot ? dot - name : -1);
  g_autofree char *picture_name = g_strconcat (stem, "-tiles.png", NULL);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  Tileset set = { entries,           tile_size, stem, picture_name, bw_sheet_theme (levels),
                  levels->is_layered };
  g_autoptr (GPtrArray) files = bw_export_files_new ();

  list_tiles (&set, levels);

  GBytes *picture = draw_tileset (&set, error);

  if (!picture)
    return NULL;
  bw_export_files_add (files, (BwExportFile){ g_strdup (set.picture_name), picture });
  for (guint i = 0; i < count; i++)
    {
      guint index = bw_indices_get (levels->indices, i);

      if (!bw_progress_update (levels->progress, i, count, error))
        return NULL;
      bw_export_files_add (
          files, (BwExportFile){ count > 1 ? g_strdup_printf ("%s-%u.tmx", stem, index + 1)
                                           : g_strdup (name),
                                 write_map (&set, bw_collection_get (levels->collection, index)) });
    }
  return g_steal_pointer (&files);
}
