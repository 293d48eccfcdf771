import_uses = [render_dep, formats_dep, solver_dep]
import_dep = declare_dependency(
  dependencies: import_uses,
  link_with: static_library('import',
    'scan.c',
    dependencies: import_uses,
  ),
)
