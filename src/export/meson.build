export_uses = [render_dep]
export_dep = declare_dependency(
  dependencies: export_uses,
  link_with: static_library('export',
    'picture.c',
    'sheet.c',
    dependencies: export_uses,
  ),
)
