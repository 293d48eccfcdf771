export_uses = [render_dep, formats_dep]
page_resources = gnome.compile_resources('page-resources', 'page/page.gresource.xml',
  source_dir: 'page',
  c_name: 'bw_page',
)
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
    'page.c',
    'picture.c',
    'sheet.c',
    'surface.c',
    'tiled.c',
    page_resources,
    dependencies: export_uses,
  ),
)
