foreach name : ['disk', 'export-again', 'files', 'recovery']
  test('document' / name, executable(name, name + '.c', dependencies: user_dep),
    env: test_env, protocol: 'tap', suite: 'unit', timeout: 300)
endforeach
