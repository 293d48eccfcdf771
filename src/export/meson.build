export_uses = [render_dep, formats_dep]
export_dep = declare_dependency(
  dependencies: export_uses,
  link_with: static_library('export',
    'animation.c',
    'game-c.c',
    'game-json.c',
    'game-puzzlescript.c',
    'game-tables.c',
    'game.c',
    'gif.c',
    'picture.c',
    'sheet.c',
    'surface.c',
    'tiled.c',
    dependencies: export_uses,
  ),
)
