datadir = get_option('datadir')

desktop_file = i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: datadir / 'metainfo',
)

install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')

if get_option('thumbnailer')
  configure_file(
    input: app_id + '.thumbnailer.in',
    output: app_id + '.thumbnailer',
    configuration: {'bindir': get_option('prefix') / get_option('bindir')},
    install_dir: datadir / 'thumbnailers',
  )
endif

install_data('boxw.rng')

gnome.post_install(gtk_update_icon_cache: true, update_desktop_database: true, update_mime_database: true)
