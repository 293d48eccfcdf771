catalogs = i18n.gettext('boxwright', preset: 'glib', data_dirs: '.')[0]
