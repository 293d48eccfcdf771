merge_dep = declare_dependency(
  include_directories: src_include,
  dependencies: glib_dep,
  link_with: static_library('merge',
    'board.c',
    'outlook.c',
    include_directories: src_include,
    dependencies: glib_dep,
  ),
)
