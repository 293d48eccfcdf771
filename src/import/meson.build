import_uses = [render_dep, formats_dep, solver_dep]
import_dep = declare_dependency(
  dependencies: import_uses,
  link_with: static_library('import',
    'conventions.c',
    'flood.c',
    'frames.c',
    'guess.c',
    'looks.c',
    'reading.c',
    'sample.c',
    'scan.c',
    'trial.c',
    dependencies: import_uses,
  ),
)
