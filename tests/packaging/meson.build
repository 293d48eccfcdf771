# The slow tests here, dist and flatpak, make builds of their own, so .ci/run starts them.
test('packaging/desktop', with_display,
  args: [files('desktop'), meson.project_build_root() / 'data'],
  depends: [desktop_file, metainfo_file, cli, editor],
  env: window_env, protocol: 'tap', suite: 'packaging', timeout: 300)
