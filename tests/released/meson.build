test('released', executable('promises', 'promises.c', dependencies: [support_dep, json_dep]),
  env: test_env, protocol: 'tap', suite: 'unit', depends: cli, timeout: 300)

test('released/documents', executable('documents', 'documents.c', dependencies: user_dep),
  env: test_env, protocol: 'tap', suite: 'unit', timeout: 300)
