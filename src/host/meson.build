host_config = configuration_data()
host_config.set_quoted('BW_APP_ID', app_id)
host_config.set_quoted('BW_VERSION', meson.project_version())
host_config.set_quoted('BW_BINDIR', get_option('prefix') / get_option('bindir'))
host_config.set_quoted('BW_LOCALEDIR', get_option('prefix') / get_option('localedir'))
host_config.set_quoted('BW_PKGDATADIR', get_option('prefix') / get_option('datadir') / 'boxwright')
configure_file(output: 'config.h', configuration: host_config)

host_dep = declare_dependency(
  include_directories: src_include,
  dependencies: gio_dep,
  link_with: static_library('host', 'host.c', include_directories: src_include, dependencies: gio_dep),
)
