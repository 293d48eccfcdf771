#include "render/theme.h"

static const BwTheme light = {
  .backdrop = 0xfafafa,
  .outside = 0xeaecef,
  .floor = 0xf8f1e2,
  .ink = 0x2a2622,
  .wall = 0x8592a6,
  .wall_edge = 0x535f73,
  .brick = 0xcf8d74,
  .mortar = 0xf0dcd0,
  .slot = 0x1c8a5a,
  .box = 0xeeae4e,
  .box_edge = 0x965a14,
  .placed = 0x43b581,
  .placed_edge = 0x146040,
  .man = 0x3584e4,
  .man_edge = 0x173f78,
  .skin = 0xffdcb8,
  .hair = 0x7a4a2b,
  .accent = 0x1c71d8,
  .fault = 0xe01b24,
  .grid_alpha = 0.12,
};

static const BwTheme dark = {
  .backdrop = 0x1c1c1f,
  .outside = 0x242529,
  .floor = 0x2f3644,
  .ink = 0xf4f1ec,
  .wall = 0x7786a1,
  .wall_edge = 0x49556c,
  .brick = 0x9a5f55,
  .mortar = 0x2b262c,
  .slot = 0x5fdca0,
  .box = 0xf3b553,
  .box_edge = 0x7d480d,
  .placed = 0x4cc98f,
  .placed_edge = 0x0f4f34,
  .man = 0x7db8ff,
  .man_edge = 0x0d1b33,
  .skin = 0xffdcb8,
  .hair = 0x7a4a2b,
  .accent = 0x78aeed,
  .fault = 0xff7b72,
  .grid_alpha = 0.10,
};

static const BwTheme light_contrast = {
  .backdrop = 0xffffff,
  .outside = 0xd6d6d6,
  .floor = 0xffffff,
  .ink = 0x000000,
  .wall = 0x3a3f47,
  .wall_edge = 0x000000,
  .brick = 0x9c4526,
  .mortar = 0xffffff,
  .slot = 0x005c33,
  .box = 0xffc13b,
  .box_edge = 0x000000,
  .placed = 0x00804a,
  .placed_edge = 0x000000,
  .man = 0x0b57d0,
  .man_edge = 0x000000,
  .skin = 0xffe6cc,
  .hair = 0x7a4a2b,
  .accent = 0x0b57d0,
  .fault = 0xc00000,
  .grid_alpha = 0.4,
};

static const BwTheme dark_contrast = {
  .backdrop = 0x000000,
  .outside = 0x303030,
  .floor = 0x000000,
  .ink = 0xffffff,
  .wall = 0xdde3ec,
  .wall_edge = 0x8e99a8,
  .brick = 0xd98362,
  .mortar = 0x000000,
  .slot = 0x6dffb6,
  .box = 0xffc13b,
  .box_edge = 0x4d2b00,
  .placed = 0x19a866,
  .placed_edge = 0xb8ffdc,
  .man = 0x8fc0ff,
  .man_edge = 0x001a40,
  .skin = 0xffe6cc,
  .hair = 0x7a4a2b,
  .accent = 0x8fc0ff,
  .fault = 0xff8c85,
  .grid_alpha = 0.4,
};

const BwTheme *
bw_theme_get (gboolean is_dark, gboolean high_contrast)
{
  if (high_contrast)
    return is_dark ? &dark_contrast : &light_contrast;
  return is_dark ? &dark : &light;
}
