# The slow tests here, dist and flatpak, make builds of their own, so .ci/run starts them.
test('packaging/desktop', with_display,
  args: [files('desktop'), meson.project_build_root() / 'data'],
  depends: [desktop_file, metainfo_file, cli, editor],
  env: window_env, protocol: 'tap', suite: 'packaging', timeout: 300)

with_wayland = find_program('../../build-aux/with-wayland').full_path()
unlimited_events = shared_module('unlimited-events', '../desktop/unlimited-events.c')

# Each is SUITE/NAME, with the command that it runs on its private display.
black_box_tests = {
  'desktop/clipboard': files('../desktop/clipboard'),
  'desktop/logout': files('../desktop/logout'),
  'desktop/question': [files('../desktop/question'), unlimited_events.full_path()],
  'desktop/released': files('../desktop/released'),
  'wayland/clipboard': [with_wayland, files('../desktop/clipboard')],
  'wayland/main-job': [with_wayland, files('../desktop/main-job')],
}

foreach name, command : black_box_tests
  test(name, with_display, args: command, depends: [cli, editor, unlimited_events],
    env: window_env, protocol: 'tap', suite: name.split('/')[0], timeout: 600, priority: 1)
endforeach
