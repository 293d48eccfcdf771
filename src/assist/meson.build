assist_dep = declare_dependency(
  dependencies: solver_dep,
  link_with: static_library('assist',
    'parallel.c',
    dependencies: [solver_dep, math_dep],
  ),
)
