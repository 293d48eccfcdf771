render_uses = [core_dep, cairo_dep, math_dep]
render_dep = declare_dependency(
  dependencies: render_uses,
  link_with: static_library('render',
    'art.c',
    'box-art.c',
    'merge-art.c',
    'painter.c',
    'pen-name.c',
    'theme.c',
    'tile-cache.c',
    dependencies: render_uses,
  ),
)
