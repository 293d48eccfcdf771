foreach name : ['clipboard', 'collections', 'editing', 'kept-games', 'merge', 'playtest', 'selection', 'tools']
  test('editor' / name, executable(name, name + '.c', dependencies: [support_dep, editor_dep]),
    env: test_env, protocol: 'tap', suite: 'unit', timeout: 300)
endforeach

user_dep = declare_dependency(
  link_with: static_library('user', 'user.c', dependencies: [support_dep, editor_dep]),
  link_args: '-Wl,--wrap=g_timeout_add_once',
  dependencies: [support_dep, editor_dep],
)

foreach name : ['chores', 'disk', 'export-again', 'files', 'import', 'locks', 'pending', 'random', 'recovery', 'reports']
  test('editor' / name, executable(name, name + '.c', dependencies: user_dep),
    env: test_env, protocol: 'tap', suite: 'unit', timeout: 300)
endforeach
