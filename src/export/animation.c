#include "export/animation.h"

#include <glib/gi18n-lib.h>

#include "boxes/game.h"
#include "core/error.h"
#include "core/kind.h"
#include "export/gif.h"
#include "export/strip.h"

enum
{
  MAX_SIDE = 2048,
  MAX_MOVES = 20000,
  /* In hundredths of a second. */
  MOVE_TIME = 12,
  REST_TIME = 150
};

typedef struct
{
  const BwLevel *level;
  const BwSolution *solution;
  BwTileCache *cache;
  BwProgress *progress;
} Animation;

/* Returns the bounding box of the cells that have changed, or the whole map if `before` is NULL. */
static BwRect
find_change (const BwMap *map, const BwTile *before, const BwTile *tiles)
{
  BwRect changed = { 0 };

  for (int i = 0; i < bw_map_area (map); i++)
    if (!before || before[i] != tiles[i])
      changed = bw_rect_include (changed, bw_map_point (map, i));
  return changed;
}

static BwTile *
dup_tiles (const BwGame *game, const BwTheme *theme, BwDirection facing)
{
  g_autoptr (BwMap) map = bw_field_to_map (game->field);
  g_autoptr (BwLevel) level = bw_level_new (&bw_box_kind, map);
  BwTile *tiles = bw_render_dup_picture_tiles (level, theme);
  int man = bw_map_index (map, bw_field_point (game->field, game->field->man));

  tiles[man] = bw_tile_face (tiles[man], facing);
  return tiles;
}

/* Replays the solution, and adds a frame for each move. If `gif` is NULL, it only fills the cache
 * with the tiles that occur, from which the palette is chosen. */
static gboolean
play (const Animation *self, BwGif *gif, GError **error)
{
  const BwMap *map = self->level->map;
  guint moves = self->solution->moves;
  int size = self->cache->size;
  g_autoptr (BwGame) game = bw_game_new (map);
  g_autofree BwTile *before = NULL;

  for (guint move = 0; move <= moves; move++)
    {
      BwDirection facing =
          move > 0 ? bw_direction_from_letter (self->solution->lurd[move - 1]) : BW_N_DIRECTIONS;

      if (!bw_progress_update (self->progress, gif ? moves + move : move, 2ULL * moves, error))
        return FALSE;
      if (move > 0)
        bw_game_move (game, facing);

      BwTile *tiles = dup_tiles (game, self->cache->theme, facing);
      BwRect part = find_change (map, before, tiles);
      g_autoptr (cairo_surface_t) image =
          bw_tile_cache_compose (self->cache, tiles, map->width, part);

      if (gif)
        bw_gif_add_frame (gif, image, (BwPoint){ part.x * size, part.y * size },
                          move == 0 || move == moves ? REST_TIME : MOVE_TIME);
      g_free (before);
      before = tiles;
    }
  return TRUE;
}

static const char *
find_obstacle (const BwSheetLevels *levels, const Animation *self)
{
  if (levels->indices->len != 1)
    return _ ("An animation shows one level; pick one");
  if (self->level->kind != &bw_box_kind || !self->solution)
    return _ ("An animation needs a box level that has a solution");
  if (self->solution->moves > MAX_MOVES)
    return _ ("This solution is too long for an animation");
  return NULL;
}

GBytes *
bw_animation_draw (const BwSheetLevels *levels, int tile_size, GError **error)
{
  g_autoptr (BwLevel) level =
      bw_level_strip (bw_collection_get (levels->collection, bw_indices_get (levels->indices, 0)),
                      BW_STRIP_TESTERS, NULL);
  int size = CLAMP (MAX_SIDE / MAX (level->map->width, level->map->height), 1, tile_size);
  BwTheme theme = bw_sheet_theme (levels);
  g_autoptr (BwTileCache) cache = bw_tile_cache_new (&bw_box_art, &theme, size);
  Animation self = { level, bw_level_best_solution (level, BW_BY_MOVES), cache, levels->progress };
  const char *obstacle = find_obstacle (levels, &self);

  if (!bw_progress_update (levels->progress, 0, 1, error))
    return NULL;
  if (obstacle)
    {
      g_set_error_literal (error, BW_ERROR, BW_ERROR_LIMIT, obstacle);
      return NULL;
    }
  if (!play (&self, NULL, error))
    return NULL;

  g_autoptr (GList) samples = g_hash_table_get_values (cache->surfaces);
  g_autoptr (BwGif) gif =
      bw_gif_new ((BwPoint){ level->map->width * size, level->map->height * size }, samples);

  return play (&self, gif, error) ? bw_gif_finish (gif) : NULL;
}
