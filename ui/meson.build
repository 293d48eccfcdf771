resources = gnome.compile_resources('resources', 'boxwright.gresource.xml',
  source_dir: ['.', meson.project_source_root()],
  c_name: 'bw',
  extra_args: '--manual-register',
)
