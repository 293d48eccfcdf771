core_uses = [boxes_dep]
core_dep = declare_dependency(
  dependencies: core_uses,
  link_with: static_library('core',
    'box-kind.c',
    'box-play.c',
    'collection.c',
    'edit.c',
    'error.c',
    'history.c',
    'level-tree.c',
    'level.c',
    'play.c',
    'report.c',
    'solution.c',
    'texts.c',
    dependencies: core_uses,
  ),
)
