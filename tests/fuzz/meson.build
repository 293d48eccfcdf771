test('fuzz/replay',
  executable('replay', 'replay.c', 'target.c', dependencies: [support_dep, import_dep]),
  env: test_env, protocol: 'tap', suite: 'unit', timeout: 300)

# build-aux/fuzz builds and runs this.
if cc.get_id() == 'clang'
  executable('fuzzer', 'target.c', include_directories: '..', dependencies: import_dep,
    link_args: '-fsanitize=fuzzer', build_by_default: false)
endif
