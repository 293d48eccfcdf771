schema = files(app_id + '.gschema.xml')
compile_schemas = find_program('glib-compile-schemas')
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0' / 'schemas')
gnome.post_install(glib_compile_schemas: true)

# A compiled copy of our own serves the uninstalled program, and any prefix that GLib does not search.
compiled_schema = custom_target('compiled-schema',
  input: schema,
  output: 'gschemas.compiled',
  command: [compile_schemas, '--targetdir=@OUTDIR@', meson.current_source_dir()],
  install: true,
  install_dir: get_option('datadir') / 'boxwright',
)

test('schema', compile_schemas, args: ['--strict', '--dry-run', meson.current_source_dir()], suite: 'data')
