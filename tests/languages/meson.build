test('languages', find_program('command-line'),
  env: test_env, protocol: 'tap', suite: 'unit', depends: [cli, catalogs])
