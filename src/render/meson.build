render_uses = [core_dep, cairo_dep, gio_dep, pixbuf_dep, math_dep]
render_dep = declare_dependency(
  dependencies: render_uses,
  link_with: static_library('render',
    'art.c',
    'box-art.c',
    'image.c',
    'man-art.c',
    'merge-art.c',
    'painter.c',
    'pen-name.c',
    'skin-art.c',
    'skin-sheet.c',
    'skin.c',
    'theme.c',
    'tile-cache.c',
    dependencies: render_uses,
  ),
)
